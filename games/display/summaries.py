"""Games as lines in a list, in a fixed number of queries."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import prefetch_related_objects

from games.display.score_lines import ScoreLines
from games.models import Game, Result
from scoring.outcome import Outcome


@dataclass(frozen=True)
class Summary:
    game: Game
    result: Result | None

    @cached_property
    def lines(self) -> ScoreLines:
        if self.result:
            return ScoreLines.stored(self.game.sitting, self.result)
        sitting = self.game.sitting
        return ScoreLines.computed(sitting.card_game, sitting.names, Outcome(), in_pairs=sitting.in_pairs)


def summaries(games: Iterable[Game]) -> list[Summary]:
    if not (games := list(games)):
        return []
    prefetch_related_objects(games, "sitting__seats")
    current = Result.objects.filter(game__in=games, is_current=True).prefetch_related("placings")
    results = {result.game_id: result for result in current}
    for game in games:
        if game.pk in results:
            results[game.pk].game = game  # or a disputed result would load it again
    return [Summary(game, results.get(game.pk)) for game in games]
