"""Every version of a game's result, with its mended seats and dates, newest first."""

from dataclasses import dataclass
from heapq import merge

from django.db.models import Q
from django.utils.translation import gettext as _

from games.display.score_lines import ScoreLines
from games.models import Amendment, Game, Result


@dataclass(frozen=True)
class Moment:
    record: Result | Amendment
    who: object
    lines: ScoreLines | None = None  # where the figures were set

    @property
    def is_amendment(self) -> bool:
        return isinstance(self.record, Amendment)


def history(game: Game) -> list[Moment]:
    with_figures = (Result.Change.RECORDED, Result.Change.CORRECTED, Result.Change.LOGGED)
    versions = [
        Moment(
            result,
            _who(game, result),
            ScoreLines.stored(game.sitting, result) if result.change in with_figures else None,
        )
        for result in game.results.order_by("version").select_related("author").prefetch_related("placings")
    ]
    amendments = game.sitting.amendments.filter(Q(game=game) | Q(game=None), created_at__gte=game.entered_at)
    amendments = amendments.order_by("pk").select_related("author", "old_member", "new_member")
    # The clock only interleaves the two: it may have been set back.
    moments = merge(
        versions,
        (Moment(amendment, amendment.author) for amendment in amendments),
        key=lambda moment: moment.record.created_at,
    )
    return list(moments)[::-1]


def _who(game: Game, result: Result) -> object:
    if result.approver_seat is not None:
        return game.sitting.names[result.approver_seat]
    return result.author or _("the table’s phone")
