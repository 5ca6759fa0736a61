"""A league table: players' totals ranked by an ordered list of metrics, in exact arithmetic."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from scoring.cardgame import CardGame
from scoring.text import Text

Player = TypeVar("Player")
Figure = int | Fraction | None

RANKING_WITHOUT_NUMBERS = ("wins", "win-rate")
_HIGHEST_MINIMUM = 5


@dataclass(frozen=True)
class Totals:
    """A game that lacks a figure is left out of it, so each sum has its own count of games."""

    games: int
    wins: int
    scored_games: int = 0
    points: int = 0
    counted_games: int = 0
    cards_left: int = 0


@dataclass(frozen=True)
class Metric:
    key: str
    heading: Text
    better: Text  # completes "ranked by …"
    figure: Callable[[Totals], Figure]
    less_is_better: bool = False
    is_mean: bool = False
    is_share: bool = False


def _mean(total: int, count: int) -> Figure:
    return Fraction(total, count) if count else None


def metrics_of(game: CardGame) -> dict[str, Metric]:
    low = game.low_score_wins
    metrics = (
        Metric("games", Text("Games", "Pelit"), Text("most games", "eniten pelejä"), lambda totals: totals.games),
        Metric("wins", Text("Wins", "Voitot"), Text("most wins", "eniten voittoja"), lambda totals: totals.wins),
        Metric(
            "win-rate",
            Text("Win rate", "Voitto-%"),
            Text("the best share of games won", "paras voittoprosentti"),
            lambda totals: _mean(totals.wins, totals.games),
            is_mean=True,
            is_share=True,
        ),
        Metric(
            "points",
            game.score_name,
            Text("fewest penalty points", "vähiten sakkopisteitä") if low else Text("most points", "eniten pisteitä"),
            lambda totals: totals.points if totals.scored_games else None,
            less_is_better=low,
        ),
        Metric(
            "average",
            Text("Average", "Keskiarvo"),
            Text("the lowest average penalty", "pienin sakkopisteiden keskiarvo")
            if low
            else Text("the highest average score", "suurin pistekeskiarvo"),
            lambda totals: _mean(totals.points, totals.scored_games),
            less_is_better=low,
            is_mean=True,
        ),
        Metric(
            "cards-left",
            Text("Cards left", "Kortteja jäi"),
            Text("fewest cards left on average", "keskimäärin vähiten kortteja jäljellä"),
            lambda totals: _mean(totals.cards_left, totals.counted_games),
            less_is_better=True,
            is_mean=True,
        ),
    )
    return {metric.key: metric for metric in metrics}


@dataclass(frozen=True)
class Standing(Generic[Player]):
    rank: int | None  # None under the minimum of games
    player: Player
    totals: Totals


def sensible_minimum(ranking: Sequence[Metric], most_games: int) -> int:
    """One lucky game must not top a table of averages. The bar rises with the games played."""
    return min(_HIGHEST_MINIMUM, (most_games + 2) // 3) if ranking[0].is_mean else 0


def rank(totals: Mapping[Player, Totals], ranking: Sequence[Metric], min_games: int = 0) -> list[Standing[Player]]:
    """Players equal on every metric share a rank, and keep the order they were given in."""
    keys = {player: [_worse_is_more(metric, own) for metric in ranking] for player, own in totals.items()}
    table: list[Standing[Player]] = []
    for player in sorted(totals, key=lambda player: (totals[player].games < min_games, keys[player])):
        if totals[player].games < min_games:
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
