"""A league table: players' totals ranked by an ordered list of metrics, in exact arithmetic."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from scoring.metrics import Metric, Totals

Player = TypeVar("Player")

RANKING_WITHOUT_NUMBERS = ("wins", "win-rate")
_HIGHEST_MINIMUM = 5


@dataclass(frozen=True)
class Standing(Generic[Player]):
    rank: int | None  # None under the minimum of games
    player: Player
    totals: Totals


def sensible_minimum(ranking: Sequence[Metric], totals: Iterable[Totals]) -> int:
    """One lucky game must not top a table of averages. The bar rises with the games played."""
    most_games = max(map(ranking[0].games, totals), default=0)
    return min(_HIGHEST_MINIMUM, (most_games + 2) // 3) if ranking[0].is_mean else 0


def rank(totals: Mapping[Player, Totals], ranking: Sequence[Metric], min_games: int = 0) -> list[Standing[Player]]:
    """Players equal on every metric share a rank, and keep the order they were given in.

    Only games that have the first metric's figure count towards the minimum.
    """
    too_few = {player for player, own in totals.items() if ranking[0].games(own) < min_games}
    keys = {player: [_worse_is_more(metric, own) for metric in ranking] for player, own in totals.items()}
    table: list[Standing[Player]] = []
    for player in sorted(totals, key=lambda player: (player in too_few, keys[player])):
        if player in too_few:
            place = None
        elif table and keys[table[-1].player] == keys[player]:
            place = table[-1].rank
        else:
            place = len(table) + 1
        table.append(Standing(place, player, totals[player]))
    return table


def _worse_is_more(metric: Metric, totals: Totals) -> tuple[bool, int | Fraction]:
    figure = metric.figure(totals)
    if figure is None:
        return True, 0
    return False, figure if metric.less_is_better else -figure
