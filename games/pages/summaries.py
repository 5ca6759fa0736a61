"""Games as lines in a list, in a fixed number of queries."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from games.models import Game, Placing, Result, Seat
from games.score_lines import ScoreLines


@dataclass(frozen=True)
class Summary:
    game: Game
    result: Result | None
    winners: list[str]
    others: list[str]


def results_with_names() -> QuerySet[Result]:
    return Result.objects.prefetch_related(Prefetch("placings", Placing.objects.select_related("seat__member")))


def summaries(games: Iterable[Game]) -> list[Summary]:
    games = list(games)
    prefetch_related_objects(games, Prefetch("sitting__seats", Seat.objects.select_related("member")))
    results = {result.game_id: result for result in results_with_names().filter(game__in=games, is_current=True)}
    return [_summary(game, results.get(game.pk)) for game in games]


def _summary(game: Game, result: Result | None) -> Summary:
    if not result or not result.evidence:
        return Summary(game, result, [], [seat.member.name for seat in game.sitting.seats.all()])
    lines = ScoreLines.stored(game.sitting.card_game, result)
    return Summary(game, result, lines.winners, lines.others)
