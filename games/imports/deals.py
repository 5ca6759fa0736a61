"""Telling which lines of a file are one game, and how it came out."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.imports.columns import Column
from games.imports.lines import BadRow, Line, ResultsFile
from games.models import HouseRules
from games.wording import tell
from scoring.cardgame import Setup
from scoring.findings import ScoringError
from scoring.outcome import Outcome
from scoring.past import from_past


class Deal(NamedTuple):
    lines: Sequence[Line]
    setup: Setup
    outcome: Outcome
    fingerprint: str = ""  # the same whenever this game comes in, whoever its names are taken to mean

    @property
    def day(self) -> date:
        return self.lines[0].day

    @property
    def players(self) -> list[str]:
        return [line.player for line in self.lines]


@dataclass
class Reading:
    deals: list[Deal] = field(default_factory=list)  # in the order played
    bad_rows: list[BadRow] = field(default_factory=list)
    lacks_a_winner: bool = False  # some would pass as stopped games


class _BadGameError(Exception):
    def __init__(self, lines: Sequence[Line], message: str) -> None:
        self.rows = BadRow(lines[0].number, lines[-1].number, message)


def read_deals(file: ResultsFile, house: HouseRules, today: date, *, may_be_stopped: bool = False) -> Reading:
    reading, tables = Reading(), defaultdict(list)
    if Column.CARDS_LEFT in file.columns and not house.card_game.counts_cards_left:
        message = _("%(game)s is not scored by the number of cards left. Is this a file of another game?")
        return Reading(bad_rows=[BadRow(file.rows[0].number, file.rows[-1].number, message % {"game": house})])
    for line in file.lines(today):
        if isinstance(line, BadRow):
            reading.bad_rows.append(line)
        else:
            tables[line.day, line.round, line.table].append(line)
    unread = {row.first for row in reading.bad_rows}
    for lines in tables.values():
        try:
            reading.deals += _deals_at(lines, house, may_be_stopped)
        except _BadGameError as error:
            # A game that has lost a line to a bad row is not a second fault.
            if unread.isdisjoint(range(lines[0].number - 1, lines[-1].number + 2)):
                reading.bad_rows.append(error.rows)
                with suppress(_BadGameError):
                    reading.lacks_a_winner |= bool(_deals_at(lines, house, may_be_stopped=True))
    reading.deals.sort(key=lambda deal: (deal.day, number_of(deal.lines[0].round) or 0, deal.lines[0].number))
    return Reading(list(_fingerprinted(reading.deals)), sorted(reading.bad_rows), reading.lacks_a_winner)


def players_of(deals: Sequence[Deal]) -> list[str]:
    return [name for deal in deals for name in deal.players]


def number_of(label: str) -> int | None:
    return int(label) if label.isascii() and label.isdigit() and 0 < int(label) < 1000 else None


def _deals_at(lines: Sequence[Line], house: HouseRules, may_be_stopped: bool) -> list[Deal]:
    """Lines of one date, round and table. Without both numbers they may be several tables, each a block of rows."""
    try:
        return [_deal(own, house, may_be_stopped) for own in _same_players_again(lines)]
    except _BadGameError:
        if lines[0].round and lines[0].table:
            raise
    return [_deal(own, house, may_be_stopped) for block in _blocks(lines) for own in _same_players_again(block)]


def _blocks(lines: Sequence[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or blocks[-1][-1].number + 1 != line.number:
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _same_players_again(lines: Sequence[Line]) -> list[list[Line]]:
    """Each player's first line is the first game, their second line the second, and so on."""
    own = defaultdict(list)
    for line in lines:
        own[line.player.casefold()].append(line)
    if len({len(games) for games in own.values()}) > 1:
        extra = max(own.values(), key=len)[-1]
        message = _(
            "%(name)s is here more often than the others of this game. Check the name, the round and the table."
        )
        raise _BadGameError([extra], message % {"name": extra.player})
    return [sorted(game) for game in zip(*own.values(), strict=True)]


def _deal(lines: Sequence[Line], house: HouseRules, may_be_stopped: bool) -> Deal:
    card_game = house.card_game
    if len(lines) not in card_game.players:
        message = _(
            "%(game)s takes %(least)s to %(most)s players, not %(count)s. Check the date, the round and the table."
        )
        sizes = {"least": card_game.players[0], "most": card_game.players[-1], "count": len(lines)}
        raise _BadGameError(lines, message % {"game": house, **sizes})

    def scored(setup: Setup) -> Deal:
        return Deal(lines, setup, from_past(setup, [line.figures for line in lines], may_be_stopped=may_be_stopped))

    with suppress(ScoringError):
        return scored(house.setup(len(lines)))
    try:  # the club may have taken up its house rules later
        return scored(card_game.setup(len(lines)))
    except ScoringError as error:
        blamed = lines if error.finding.seat is None else [lines[error.finding.seat]]
        raise _BadGameError(blamed, tell(error.finding, [line.player for line in lines])) from error


def _fingerprinted(deals: Sequence[Deal]) -> Iterator[Deal]:
    seen: Counter[str] = Counter()
    for deal in deals:
        players = sorted((line.player.casefold(), *line.figures) for line in deal.lines)
        gist = json.dumps(
            [deal.setup.game.key, deal.day.isoformat(), deal.lines[0].round, deal.lines[0].table, players]
        )
        seen[gist] += 1
        yield deal._replace(fingerprint=hashlib.sha256(f"{gist}{seen[gist]}".encode()).hexdigest())
