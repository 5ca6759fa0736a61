"""Many players' totals, packed end to end. Ten years of them add up four times faster so than as objects."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, Self

from scoring.leagues.totals import Totals

_WIDTH = len(Totals._fields)
_NUMBER = "i"
_PLAYER = "q"  # wide enough for a pair's number


class Tally(NamedTuple):
    players: Sequence[int]
    figures: "array[int]"

    @classmethod
    def of(cls, totals: Mapping[int, Totals]) -> Self:
        return cls(list(totals), array(_NUMBER, chain.from_iterable(totals.values())))

    @classmethod
    def from_bytes(cls, packed: bytes | memoryview) -> Self:
        packed, player, number = bytes(packed), array(_PLAYER).itemsize, array(_NUMBER).itemsize
        figures_from = len(packed) // (player + _WIDTH * number) * player
        return cls(array(_PLAYER, packed[:figures_from]).tolist(), array(_NUMBER, packed[figures_from:]))

    def __bytes__(self) -> bytes:
        return array(_PLAYER, self.players).tobytes() + self.figures.tobytes()

    def items(self) -> Iterator[tuple[int, Totals]]:
        return ((player, self._at(index)) for index, player in enumerate(self.players))

    def totals_of(self, player: int) -> Totals:
        return self._at(self.players.index(player))

    def column(self, field: str) -> Sequence[int]:
        return self.figures[Totals._fields.index(field) :: _WIDTH]

    def _at(self, index: int) -> Totals:
        return Totals._make(self.figures[index * _WIDTH : (index + 1) * _WIDTH])


class Sums:
    def __init__(self, tallies: Iterable[Tally] = ()) -> None:
        self._waiting: dict[int, array[int]] = defaultdict(lambda: array(_NUMBER))
        self._sums: dict[int, Totals] = {}
        for tally in tallies:
            self.add(tally)

    def add(self, tally: Tally) -> None:
        waiting, figures = self._waiting, tally.figures
        for player, start in zip(tally.players, range(0, len(figures), _WIDTH), strict=True):
            waiting[player].extend(figures[start : start + _WIDTH])

    def totals(self) -> dict[int, Totals]:
        """Asking again after another evening adds up only that one."""
        nothing = Totals()
        while self._waiting:
            player, figures = self._waiting.popitem()
            before = enumerate(self._sums.get(player, nothing))
            self._sums[player] = Totals._make([sum(figures[field::_WIDTH], so_far) for field, so_far in before])
        return dict(self._sums)
