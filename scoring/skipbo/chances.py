"""The turns in which a stock's top card could have been played with the cards in sight, and was not."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from scoring.actions import Entry
from scoring.cardgame import Setup
from scoring.skipbo.actions import Build
from scoring.skipbo.cards import HIGHEST, WILD, Card
from scoring.skipbo.table import SkipBoTable

_Depth = tuple[int, int]  # a seat, and the cards in its stock


class MissedChance(NamedTuple):
    step: int  # the move that was made instead, at the turn's last such chance
    move: int
    seat: int
    card: Card
    is_partners: bool


def missed_chances(setup: Setup, entries: Sequence[Entry]) -> Iterator[MissedChance]:
    tops, table = _stock_tops(setup, entries), SkipBoTable(setup)
    chances: dict[_Depth, MissedChance] = {}  # in this turn
    for step, entry in enumerate(entries):
        seat, action = entry
        if seat is not None and action.is_move:
            for depth in _depths(table, seat):
                if depth in tops and _can_reach(table, seat, tops[depth]):
                    chances[depth] = MissedChance(step, table.moves + 1, seat, tops[depth], depth[0] != seat)
        table.play(entry)
        if seat is not None and action.is_move and not isinstance(action, Build):
            if missed := [chances[depth] for depth in _depths(table, seat) if depth in chances]:
                yield max(missed)
            chances.clear()


def _own_side(table: SkipBoTable, seat: int) -> tuple[int, ...]:
    partner = table.sides.partner_of(seat)
    return (seat,) if partner is None else (seat, partner)


def _depths(table: SkipBoTable, seat: int) -> list[_Depth]:
    return [(player, table.players[player].stock) for player in _own_side(table, seat)]


def _stock_tops(setup: Setup, entries: Sequence[Entry]) -> dict[_Depth, Card]:
    """A top card lies face up until it is played, so playing it proves what the table saw, with no `shows`."""
    table, tops = SkipBoTable(setup), {}
    for entry in entries:
        before = table.cards_left
        table.play(entry)
        for seat, player in enumerate(table.players):
            if player.stock < before[seat] and isinstance(entry.action, Build):
                tops[seat, before[seat]] = entry.action.card
            if player.stock_top is not None:
                tops[seat, player.stock] = player.stock_top
    return tops


def _can_reach(table: SkipBoTable, seat: int, card: Card) -> bool:
    """Whether it fits, or the discards of the player's side would run some build pile up to it."""
    piles = (pile for player in _own_side(table, seat) for pile in table.players[player].discards)
    discards = tuple(tuple(pile[-HIGHEST:]) for pile in piles)
    return card == WILD or any(_runs_up(discards, len(pile) + 1, card) for pile in table.builds)


@lru_cache(maxsize=4096)
def _runs_up(discards: tuple[tuple[Card, ...], ...], needed: Card, card: Card) -> bool:
    return needed == card or any(
        _runs_up((*discards[:index], pile[:-1], *discards[index + 1 :]), needed % HIGHEST + 1, card)
        for index, pile in enumerate(discards)
        if pile and pile[-1] in (needed, WILD)
    )
