"""Matches as the home page lists them: those still going on, and finished ones by their winners."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, F, Max, OuterRef, Q, Sum

from clubs.long_lists import among
from clubs.models import Club
from games.deals.sittings.sheet import ScoreSheet
from games.display.summaries import Summary, summaries
from games.models import Game, Placing, Sitting


@dataclass(frozen=True)
class Latest:
    """A game, or a match under its last deal."""

    summary: Summary
    match: ScoreSheet | None = None


def unfinished_matches(club: Club) -> list[Sitting]:
    """The most recently played first."""
    matches = Sitting.objects.filter(evening__club=club, target__isnull=False, is_abandoned=False, is_cut_short=False)
    if not matches.exists():
        return []
    decided = (
        Placing.objects.counting()
        .filter(result__game__sitting__in=matches.values("pk"))
        .values("result__game__sitting", "seat", "result__game__sitting__target")
        .annotate(total=Sum("score"))
        .filter(total__gte=F("result__game__sitting__target"))
        .values("result__game__sitting")
    )
    unfinished = matches.exclude(pk__in=decided).annotate(latest=Max("games__entered_at"))
    return list(unfinished.order_by(F("latest").desc(nulls_first=True)).select_related("evening__club"))


def latest_results(club: Club, unfinished: Sequence[Sitting], most: int) -> list[Latest]:
    later_deals = Game.objects.filter(sitting=OuterRef("sitting"), deal_number__gt=OuterRef("deal_number"))
    is_loose = Q(sitting__target=None) | Q(sitting__is_abandoned=True)
    ends_a_match = ~Exists(later_deals) & ~Q(sitting__in=among(sitting.pk for sitting in unfinished))
    newest = Game.objects.of(club).newest_first().filter(is_loose | ends_a_match, results__is_current=True)
    latest = summaries(newest[:most])
    sheets = _sheets([summary.game.sitting for summary in latest])
    return [Latest(summary, sheets.get(summary.game.sitting)) for summary in latest]


def _sheets(sittings: Sequence[Sitting]) -> dict[Sitting, ScoreSheet]:
    """Of those that are matches."""
    matches = [sitting for sitting in sittings if sitting.target and not sitting.is_abandoned]
    games = Game.objects.filter(sitting__in=matches).select_related("evening__club", "sitting__evening__club")
    deals = defaultdict(list)
    for summary in summaries(games.order_by("deal_number") if matches else ()):
        deals[summary.game.sitting].append(summary)
    return {sitting: ScoreSheet(sitting, sitting_deals) for sitting, sitting_deals in deals.items()}
