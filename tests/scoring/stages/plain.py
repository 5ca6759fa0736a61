"""A championship's order as a referee would argue it, two players at a time. It shares nothing with the engine."""

from functools import cache


def _sign(one, other):
    return (one > other) - (one < other)


class Plain:
    """`merit` is each player's qualifying result, the least being best.

    A step is ("tie", {player: place or None}) or ("knockout", [{player: place or None} for each table]).
    """

    def __init__(self, merit, steps=()):
        self.players, self._merit, self._steps = list(merit), merit, list(steps)
        self._compare = cache(self._compare)

    def places(self):
        return {player: 1 + self._above(player, self.players) for player in self.players}

    def cut(self, size, out=()):
        """Those who go on however ties fall, and those who may."""
        willing = [player for player in self.players if player not in out]
        places = self.places()
        sure = {player for player in willing if sum(places[other] <= places[player] for other in willing) <= size}
        return sure, {player for player in willing if self._above(player, willing) < size} - sure

    def _above(self, player, among):
        return sum(self._compare(other, player, len(self._steps)) < 0 for other in among)

    def _compare(self, one, other, steps):
        if not steps:
            return _sign(self._merit[one], self._merit[other])
        (kind, held), before = self._steps[steps - 1], self._compare(one, other, steps - 1)
        if kind == "knockout":
            return _sign(*(self._finish(player, held, steps - 1) for player in (one, other))) or before
        level = [player for player in self.players if not self._compare(one, player, steps - 1)]
        if before or any(player not in held for player in level):
            return before
        return _sign(held[one] or 99, held[other] or 99)

    def _finish(self, player, tables, steps):
        table = next((table for table in tables if player in table), None)
        if not table or not table[player]:
            return 98 if table else 99
        return sum(
            (_sign(place, table[player]) or self._compare(other, player, steps)) < 0 for other, place in table.items()
        )
