"""Every version of a game's result, with its mended seats and dates, newest first."""

from dataclasses import dataclass

from django.db.models import Q

from games.models import Amendment, Game, Result
from games.score_lines import ScoreLines


@dataclass(frozen=True)
class Moment:
    record: Result | Amendment
    lines: ScoreLines | None = None  # where the figures were set

    @property
    def is_amendment(self) -> bool:
        return isinstance(self.record, Amendment)


def history(game: Game) -> list[Moment]:
    with_figures = (Result.Change.RECORDED, Result.Change.CORRECTED)
    moments = [
        Moment(result, ScoreLines.stored(game.sitting, result) if result.change in with_figures else None)
        for result in game.results.order_by("version").select_related("author").prefetch_related("placings")
    ]
    amendments = game.sitting.amendments.filter(Q(game=game) | Q(game=None), created_at__gte=game.entered_at)
    moments += map(Moment, amendments.select_related("author", "old_member", "new_member"))
    return sorted(moments, key=lambda moment: moment.record.created_at)[::-1]
