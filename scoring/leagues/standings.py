"""A league table: players' totals ranked by an ordered list of metrics, in exact arithmetic."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import NamedTuple

from scoring.leagues.metrics import HEAD_TO_HEAD, Metric
from scoring.leagues.totals import Totals

RANKING_WITHOUT_NUMBERS = ("wins", "win-rate")
_HIGHEST_MINIMUM = 10

Duel = Callable[[int, int], tuple[int, int]]  # how often each of two players placed above the other


class Minimum(NamedTuple):
    games: int = 0
    having: Metric | None = None  # only the games that have this figure count towards it

    def is_met(self, totals: Totals) -> bool:
        return (self.having.games_of(totals) if self.having else totals.games) >= self.games


class Tie(NamedTuple):
    players: Sequence[int]  # in the table's order
    level_on: Sequence[Metric]
    broken_by: Metric | None  # None if they share the rank


@dataclass(frozen=True)
class Standings:
    ranks: Mapping[int, int | None]  # in the table's order; None under the minimum
    totals: Mapping[int, Totals]
    ties: Sequence[Tie]  # from the top down, a larger one before those within it
    minimum: Minimum
    played: Mapping[int, Totals]  # with what a league's limits leave out of `totals`


def sensible_minimum(ranking: Sequence[Metric], totals: Iterable[Totals]) -> Minimum:
    """One lucky game must not top a table of averages, nor staying at home a table of fewest penalties."""
    first = ranking[0]
    if not first.is_mean and not first.less_is_better:
        return Minimum()
    most_games = max(map(first.games_of, totals), default=0)
    return Minimum(min(_HIGHEST_MINIMUM, (most_games + 1) // 2), first)


def rank(
    totals: Mapping[int, Totals],
    ranking: Sequence[Metric],
    minimum: Minimum,
    duel: Duel,
    played: Mapping[int, Totals] | None = None,
) -> Standings:
    """Players equal on every metric share a rank, and keep the order they were given in.

    Where only some games are in `totals`, all that were `played` count towards the minimum.
    """
    played = {**totals, **(played or {})}
    ties: list[Tie] = []

    def shared_ranks(players: list[int], start: int) -> Iterator[list[int]]:
        if len(players) < 2:
            yield players
            return
        for index in range(start, len(ranking)):
            if len(parts := _split(players, ranking[index], totals, duel)) > 1:
                position = len(ties)
                groups = [group for part in parts for group in shared_ranks(part, index + 1)]
                if index:
                    ordered = [player for group in groups for player in group]
                    ties.insert(position, Tie(ordered, ranking[:index], ranking[index]))
                yield from groups
                return
        ties.append(Tie(players, ranking, None))
        yield players

    ranks: dict[int, int | None] = {}
    for group in shared_ranks([player for player in totals if minimum.is_met(played[player])], 0):
        ranks |= dict.fromkeys(group, len(ranks) + 1)
    ties_of_ranked = list(ties)
    for group in shared_ranks([player for player in totals if player not in ranks], 0):
        ranks |= dict.fromkeys(group)
    return Standings(ranks, totals, ties_of_ranked, minimum, played)


def badness(metric: Metric, totals: Totals) -> tuple[float, object]:
    """A sort key, with no figure last. The float only spares most of the slow exact comparisons."""
    figure = metric.figure(totals)
    if figure is None:
        return inf, 0
    signed = figure if metric.less_is_better else -figure
    return float(signed), signed


def _split(players: list[int], metric: Metric, totals: Mapping[int, Totals], duel: Duel) -> list[list[int]]:
    """The best first, each with those equal to them on this metric."""
    keys: Mapping[int, tuple[float, object]]
    if metric is not HEAD_TO_HEAD:
        keys = {player: badness(metric, totals[player]) for player in players}
    elif len(players) == 2:
        keys = {player: (-above, 0) for player, above in zip(players, duel(*players), strict=True)}
    else:
        return [players]
    return [list(equal) for _, equal in groupby(sorted(players, key=keys.__getitem__), key=keys.__getitem__)]
