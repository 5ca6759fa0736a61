"""A championship's order: the qualifying table, as each later step leaves it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf

Order = list[list[int]]  # the best first; the players of one group are level
Places = Mapping[int, int]


def order_of(ranks: Mapping[int, int | None]) -> Order:
    """Those without a rank share the last place."""
    return _grouped(ranks, lambda player: (ranks[player] or inf,))


def places_in(order: Order) -> dict[int, int]:
    places: dict[int, int] = {}
    for group in order:
        places |= dict.fromkeys(group, len(places) + 1)
    return places


@dataclass(frozen=True)
class Tiebreak:
    """A play-off, a lot or a choice. It parts only players who are level, and only if it was among all of them."""

    players: Collection[int]
    places: Places  # whoever has none comes last

    def after(self, order: Order) -> Order:
        return [part for group in order for part in self._parted(group)]

    def _parted(self, group: list[int]) -> Order:
        if all(player in self.players for player in group):
            return _grouped(group, lambda player: (self.places.get(player, inf),))
        return [group]


@dataclass(frozen=True)
class Knockout:
    """Semi-finals or a final. Its players go above all others: the tables' winners, then the seconds, and so on.

    The order so far parts those who are level at a table, and those who have the same place at different tables.
    """

    players: Collection[int]
    tables: Sequence[Places]  # of those that have a result

    def after(self, order: Order) -> Order:
        earlier = places_in(order)
        at_table: dict[int, int] = {}
        for table in self.tables:
            merit = {player: (place, earlier.get(player, inf)) for player, place in table.items()}
            at_table |= places_in(_grouped(merit, merit.__getitem__))
        return _grouped(
            dict.fromkeys([*earlier, *self.players]),
            lambda player: (player not in self.players, at_table.get(player, inf), earlier.get(player, inf)),
        )


Step = Tiebreak | Knockout


def after(order: Order, steps: Iterable[Step]) -> Order:
    for step in steps:
        order = step.after(order)
    return order


def _grouped(players: Iterable[int], key: Callable[[int], tuple[float, ...]]) -> Order:
    return [list(level) for _, level in groupby(sorted(players, key=key), key=key)]
