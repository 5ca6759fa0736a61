"""Players' totals as the evenings go by."""

from collections import defaultdict
from typing import NamedTuple

from scoring.leagues.metrics import HEAD_TO_HEAD, Metric
from scoring.leagues.standings import badness
from scoring.leagues.tally import Sums, Tally
from scoring.leagues.totals import Totals, added


class _Evening(NamedTuple):
    """Sorts the best first, and of two equal ones the earlier."""

    badness: list[tuple[float, object]]
    number: int
    totals: Totals


class Ledger:
    def __init__(self, ranking: list[Metric], best_evenings: int | None = None) -> None:
        self._ranking = [metric for metric in ranking if metric is not HEAD_TO_HEAD]
        self._best_evenings = best_evenings
        self._settled = Sums()  # counts whatever comes later
        self._evenings: dict[int, list[_Evening]] = defaultdict(list)
        self._entered = 0

    def enter_evening(self, tally: Tally) -> None:
        if self._best_evenings:
            for player, totals in tally.items():
                self._enter_droppable(player, self._entered, totals)
        else:
            self._settled.add(tally)
        self._entered += 1

    def enter_extra(self, player: int, totals: Totals, *, is_an_evening: bool = False) -> None:
        """An opening balance, a bonus or a penalty is never dropped. An evening known only by its totals may be."""
        if is_an_evening and self._best_evenings:
            self._enter_droppable(player, -1, totals)
        else:
            self._settled.add(Tally.of({player: totals}))

    def counted_evenings(self, player: int) -> set[int]:
        """By their order of entry, from 0."""
        return {evening.number for evening in self._best(player)} if self._best_evenings else set(range(self._entered))

    def totals(self) -> dict[int, Totals]:
        totals = self._settled.totals()
        for player in self._evenings:
            totals[player] = added([totals.get(player, Totals()), *(evening.totals for evening in self._best(player))])
        return totals

    def _enter_droppable(self, player: int, number: int, totals: Totals) -> None:
        self._evenings[player].append(_Evening([badness(metric, totals) for metric in self._ranking], number, totals))

    def _best(self, player: int) -> list[_Evening]:
        evenings = self._evenings.get(player, [])
        evenings[:] = sorted(evenings)[: self._best_evenings]
        return evenings
