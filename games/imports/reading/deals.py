"""One game of a file: how it came out, and what it is known by."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.look_alikes import name_key
from games.imports.reading.book import BadRow
from games.imports.reading.lines import Line, Where
from games.imports.reading.pairs import NoPartnerError, seated_in_pairs
from games.models import HouseRules
from games.wording import tell
from scoring.cardgame import Setup
from scoring.findings import ScoringError
from scoring.outcome import Ending, Outcome
from scoring.past import from_past


class Deal(NamedTuple):
    lines: Sequence[Line]
    setup: Setup
    outcome: Outcome
    fingerprint: str = ""  # the same whenever this game comes in, whoever its names are taken to mean

    @property
    def where(self) -> Where:
        return self.lines[0].where

    @property
    def day(self) -> date:
        return self.where.day

    @property
    def players(self) -> list[str]:
        return [line.player for line in self.lines]

    @property
    def round_and_table(self) -> tuple[int | None, int | None]:
        """Both or neither, as a sitting has them."""
        round_, table = number_of(self.where.round), number_of(self.where.table)
        return (round_, table) if round_ and table else (None, None)

    @property
    def gist(self) -> str:
        players = sorted((name_key(line.player), *line.figures) for line in self.lines)
        return json.dumps([self.setup.game.key, self.day.isoformat(), self.where.round, self.where.table, players])


class BadGameError(Exception):
    def __init__(self, lines: Sequence[Line], message: str, code: str = "") -> None:
        self.rows, self.code = about_lines(lines, message), code


def about_lines(lines: Sequence[Line], message: str) -> BadRow:
    is_one_column = lines[0].heading and lines[0].heading == lines[-1].heading
    return BadRow(lines[0].place, lines[-1].place, f"{lines[0].heading}: {message}" if is_one_column else message)


def number_of(label: str) -> int | None:
    return int(label) if label.isascii() and label.isdigit() and len(label) < 4 and int(label) else None


def deal_of(lines: Sequence[Line], house: HouseRules, may_be_stopped: bool) -> Deal:
    """Raises `BadGameError`."""
    card_game, where = house.card_game, lines[0].where
    if len(lines) == 1 and where.deal:
        message = _("Nobody else has anything written in this game. Write a result, or 0, for all who played.")
        raise BadGameError(lines, message)
    if len(lines) not in card_game.players:
        message = _(
            "%(game)s takes %(least)s to %(most)s players, not %(count)s. Check the date, the round and the table."
        )
        sizes = {"least": card_game.players[0], "most": card_game.players[-1], "count": len(lines)}
        raise BadGameError(lines, message % {"game": house, **sizes})
    if in_pairs := any(line.pair for line in lines):
        try:
            lines = seated_in_pairs(lines)
        except NoPartnerError as error:
            message = _("%(name)s does not have exactly one partner in this game. Check the Pair column.")
            raise BadGameError([error.line], message % {"name": error.line.player}) from error
    holders = [seat for seat, line in enumerate(lines) if line.has_pantti]
    pantti, ending = holders[0] if len(holders) == 1 else None, Ending(where.ending) if where.ending else None

    def scored(setup: Setup) -> Deal:
        figures = [line.figures for line in lines]
        return Deal(
            lines, setup, from_past(setup, figures, may_be_stopped=may_be_stopped, pantti=pantti, ending=ending)
        )

    if not where.rules and not ending:  # an export has each game's rules, blank for the usual ones
        with suppress(ScoringError):
            return scored(house.setup(len(lines), in_pairs=in_pairs))
    try:  # the club may have taken up its house rules later
        rules = (rule.partition("=") for rule in where.rules.split(",") if rule.strip())
        table_rules = {key.strip(): value.strip() for key, _is, value in rules}
        return scored(card_game.setup(len(lines), table_rules, in_pairs=in_pairs))
    except ScoringError as error:
        blamed = lines if error.finding.seat is None else [lines[error.finding.seat]]
        raise BadGameError(blamed, tell(error.finding, [line.player for line in lines]), error.finding.code) from error


def fingerprinted(deals: Iterable[Deal]) -> Iterator[Deal]:
    seen: Counter[str] = Counter()
    for deal in deals:
        seen[gist := deal.gist] += 1
        yield deal._replace(fingerprint=hashlib.sha256(f"{gist}{seen[gist]}".encode()).hexdigest())
