"""Telling which lines of a file are one game, and how it came out."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise, product
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.look_alikes import name_key
from games.imports.columns import Column
from games.imports.lines import BadRow, Line, ResultsFile
from games.models import HouseRules
from games.wording import tell
from scoring.cardgame import Setup
from scoring.findings import ScoringError
from scoring.outcome import Outcome
from scoring.past import from_past
from scoring.registry import GAMES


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

    @property
    def round_and_table(self) -> tuple[int | None, int | None]:
        """Both or neither, as a sitting has them."""
        round_, table = number_of(self.lines[0].round), number_of(self.lines[0].table)
        return (round_, table) if round_ and table else (None, None)


@dataclass
class Reading:
    deals: list[Deal] = field(default_factory=list)  # in the order played
    bad_rows: list[BadRow] = field(default_factory=list)
    lacks_a_winner: bool = False  # some would pass as stopped games


class _BadGameError(Exception):
    def __init__(self, lines: Sequence[Line], message: str, code: str = "") -> None:
        self.rows, self.code = BadRow(lines[0].number, lines[-1].number, message), code


def read_deals(file: ResultsFile, house: HouseRules, today: date, *, may_be_stopped: bool = False) -> Reading:
    reading = _read(file, house, today, may_be_stopped)
    for other in () if reading.deals else GAMES.values():
        if other is not house.card_game and not _read(file, HouseRules(game_key=other.key), today, False).bad_rows:
            message = _("These do not fit %(game)s, but would fit %(other)s. Did you choose the right game?")
            rows = file.rows[0].number, file.rows[-1].number
            reading.bad_rows[:] = [BadRow(*rows, message % {"game": house, "other": other.name}), *reading.bad_rows[:1]]
    return reading


def _read(file: ResultsFile, house: HouseRules, today: date, may_be_stopped: bool) -> Reading:
    reading, tables = Reading(), defaultdict(list)
    if Column.CARDS_LEFT in file.columns and not house.card_game.counts_cards_left:
        message = _("%(game)s is not scored by the number of cards left.")
        return Reading(bad_rows=[BadRow(file.rows[0].number, file.rows[-1].number, message % {"game": house})])
    for line in file.lines(today, house.card_game):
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
                reading.lacks_a_winner |= error.code == "no-winner"
    reading.deals.sort(key=lambda deal: (deal.day, number_of(deal.lines[0].round) or 0, deal.lines[0].number))
    return Reading(list(_fingerprinted(reading.deals)), sorted(reading.bad_rows), reading.lacks_a_winner)


def players_of(deals: Sequence[Deal]) -> list[str]:
    return [name for deal in deals for name in deal.players]


def number_of(label: str) -> int | None:
    return int(label) if label.isascii() and label.isdigit() and 0 < int(label) < 1000 else None


def _deals_at(lines: Sequence[Line], house: HouseRules, may_be_stopped: bool) -> list[Deal]:
    """Lines of one date, round and table. Without both numbers they may be several tables, each a block of rows."""
    is_one_table = bool(lines[0].round and lines[0].table)
    layouts = [[lines]] if is_one_table else [[lines], _blocks(lines), _blocks(lines, at_each_winner=True)]
    errors = []
    # Stopped games last, or two tables with a winner each would pass as one game with two.
    for is_lenient, blocks in product(sorted({False, may_be_stopped}), layouts):
        try:
            return [_deal(own, house, is_lenient) for block in blocks for own in _same_players_again(block)]
        except _BadGameError as error:
            errors.append(error)
    telling = errors[-1 if is_one_table else -2]  # that of the blocks between empty rows
    if not is_one_table and telling.code in ("", "several-winners", "shared-place"):
        advice = _("If these are several games, leave an empty row between them, or add Table and Round columns.")
        telling.rows = telling.rows._replace(message=f"{telling.rows.message} {advice}")
    raise telling


def _blocks(lines: Sequence[Line], *, at_each_winner: bool = False) -> list[Sequence[Line]]:
    """Only places that run 1, 2, 3, 1, 2, 3 show for sure where a game begins."""
    places = [line.figures.place or 0 for line in lines]
    at_each_winner &= places[0] == 1 and all(later == 1 or later >= own > 0 for own, later in pairwise(places))
    starts = [
        index
        for index, line in enumerate(lines)
        if not index or lines[index - 1].number + 1 != line.number or (at_each_winner and places[index] == 1)
    ]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _same_players_again(lines: Sequence[Line]) -> list[list[Line]]:
    """Each player's first line is the first game, their second line the second, and so on."""
    own = defaultdict(list)
    for line in lines:
        own[name_key(line.player)].append(line)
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
        raise _BadGameError(blamed, tell(error.finding, [line.player for line in lines]), error.finding.code) from error


def _fingerprinted(deals: Sequence[Deal]) -> Iterator[Deal]:
    seen: Counter[str] = Counter()
    for deal in deals:
        players = sorted((name_key(line.player), *line.figures) for line in deal.lines)
        gist = json.dumps(
            [deal.setup.game.key, deal.day.isoformat(), deal.lines[0].round, deal.lines[0].table, players]
        )
        seen[gist] += 1
        yield deal._replace(fingerprint=hashlib.sha256(f"{gist}{seen[gist]}".encode()).hexdigest())
