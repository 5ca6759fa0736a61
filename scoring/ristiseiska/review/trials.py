"""Trying a player's choices on the deals that fit what they know."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from scoring.actions import Action, Entry
from scoring.cardgame import Setup
from scoring.ristiseiska.actions import Pass
from scoring.ristiseiska.review.play_out import Position, play_out
from scoring.ristiseiska.review.rule_of_thumb import RuleOfThumb
from scoring.ristiseiska.review.view import View
from scoring.ristiseiska.table import RistiseiskaTable

_thumb_for = lru_cache(maxsize=1)(RuleOfThumb)


def table_after(setup: Setup, entries: Sequence[Entry]) -> RistiseiskaTable:
    table = RistiseiskaTable(setup)
    for entry in entries:
        table.play(entry)
    return table


class Trials:
    """One seat's position. `entries` are that seat's `holds` line and the moves."""

    def __init__(self, setup: Setup, entries: Sequence[Entry], seat: int) -> None:
        self._setup, self._entries, self._seat = setup, entries, seat
        self._table = table_after(setup, entries)
        self._view = View(self._table, seat)
        self.play_outs = 0

    def choices(self) -> list[Action]:
        """What the player may honestly do."""
        moves = [action for seat, action in self._table.next_moves() if seat == self._seat]
        return [action for action in moves if not isinstance(action, Pass)] or moves

    def penalties(self, actions: Sequence[Action | None], deals: int, random: Random) -> list[list[int]]:
        """For each action, or for playing on with none, the penalty in each deal.

        All are tried on the same deals and players, so that their differences are far steadier than their means.
        """
        seat, rules, thumb = self._seat, self._table.rules, _thumb_for(self._table.rules)
        starts = [self._after(action) for action in actions]
        penalties: list[list[int]] = [[] for _ in actions]
        for _ in range(deals):
            hands = self._view.deal(random)
            orders = [thumb.order(hand, random) for hand in hands]
            for (position, own_hand), found in zip(starts, penalties, strict=True):
                hands[seat] = own_hand
                found.append(play_out(rules, position, hands, orders, seat))
        self.play_outs += deals * len(actions)
        return penalties

    def _after(self, action: Action | None) -> tuple[Position, int]:
        table = table_after(self._setup, [*self._entries, Entry(self._seat, action)]) if action else self._table
        return Position.of(table), table.hands.known[self._seat]
