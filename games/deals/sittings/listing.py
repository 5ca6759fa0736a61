"""Matches as the home page lists them: those still going on, and finished ones by their winners."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import F, Max, OuterRef, QuerySet, Subquery, Sum

from clubs.models import Club
from games.deals.sittings.sheet import ScoreSheet
from games.display.summaries import Summary, summaries
from games.models import Game, Placing, Sitting


@dataclass(frozen=True)
class Latest:
    """A game, or a match under its last deal."""

    summary: Summary
    match: ScoreSheet | None = None


def unfinished_matches(club: Club) -> QuerySet[Sitting]:
    """The most recently played first."""
    by_latest = _unfinished(club).annotate(latest=Max("games__entered_at")).order_by(F("latest").desc(nulls_first=True))
    return by_latest.select_related("evening__club").prefetch_related("seats")


def latest_results(club: Club, most: int) -> list[Latest]:
    newest = Game.objects.of(club).newest_first().filter(results__is_current=True)
    loose = newest.exclude(sitting__in=_matches(club))
    last_deal = Game.objects.filter(sitting=OuterRef("sitting")).order_by("-deal_number").values("pk")[:1]
    finished = _matches(club).exclude(pk__in=_unfinished(club).values("pk"))
    matches = [own.sitting_id for own in newest.filter(sitting__in=finished, pk=Subquery(last_deal))[:most]]
    deals = defaultdict(list)
    for own in summaries(Game.objects.of(club).filter(sitting__in=matches).order_by("deal_number")):
        deals[own.game.sitting].append(own)
    found = [Latest(own) for own in summaries(loose[:most])]
    found += [Latest(own[-1], ScoreSheet(sitting, own)) for sitting, own in deals.items()]
    return sorted(found, key=_when, reverse=True)[:most]


def _when(latest: Latest) -> tuple[object, ...]:
    game = latest.summary.game
    return game.evening.date, game.evening_id, game.order


def _matches(club: Club) -> QuerySet[Sitting]:
    return Sitting.objects.filter(evening__club=club, target__isnull=False, is_abandoned=False)


def _unfinished(club: Club) -> QuerySet[Sitting]:
    decided = (
        Placing.objects.counting()
        .filter(result__game__sitting__in=_matches(club).values("pk"))
        .values("result__game__sitting", "seat", "result__game__sitting__target")
        .annotate(total=Sum("score"))
        .filter(total__gte=F("result__game__sitting__target"))
        .values("result__game__sitting")
    )
    return _matches(club).filter(is_cut_short=False).exclude(pk__in=decided)
