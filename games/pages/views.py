from datetime import timedelta
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from clubs.access import ClubRequest, for_readers
from games.access.passes import for_tables_and_readers
from games.access.records import evening_of, game_of, may_rule
from games.championships.state import is_questioned
from games.deals.approvals import to_approve
from games.deals.corrections.history import history
from games.deals.recording.twins import twins_of
from games.deals.sittings.listing import latest_results, unfinished_matches
from games.display.findings import MOST_SHOWN, findings_by_step
from games.display.rules import rules_in_words
from games.display.summaries import summaries
from games.leagues.seasons import contested
from games.leagues.table import current_tables
from games.models import Evening, Game, HouseRules
from games.pages.today import actions
from games.reviews.showing import review_for
from scoring import Verdict
from scoring.verdict import judge

_LATEST_GAMES = 5
_MATCHES_SHOWN = 8
_GAMES_A_PAGE = 30
_ENTERING_A_PILE = timedelta(minutes=30)


@for_readers
def home(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    if request.actor.is_reader:
        return redirect("games:league", club.slug)
    if request.actor.is_organiser and not HouseRules.objects.filter(club=club).exists():
        return redirect("games:set-up", club.slug)
    newest = Game.objects.of(club).newest_first()
    evenings = Evening.objects.filter(club=club).select_related("club")
    open_evening = evenings.filter(status=Evening.Status.OPEN).first()
    next_evening = evenings.filter(status=Evening.Status.PLANNED, date__gte=club.today()).first()
    matches = unfinished_matches(club)
    prefetch_related_objects(matches[:_MATCHES_SHOWN], "seats")
    context = {
        "actions": actions(request.actor, open_evening, next_evening),
        "open_evening": open_evening,
        "next_evening": next_evening,
        "tables": current_tables(club),
        "awaited": summaries(newest.awaited()) if request.actor.is_organiser else [],
        "open_games": summaries(newest.open()),
        "disputed": summaries(newest.disputed()) if request.actor.is_organiser else [],
        "contested": contested(club) if request.actor.is_organiser else [],
        "matches": matches[:_MATCHES_SHOWN],
        "latest": latest_results(club, matches, _LATEST_GAMES),
    }
    return render(request, "games/home.html", context)


@for_readers
def games(request: ClubRequest, public_id: UUID | None = None) -> HttpResponse:
    """All the club's, or one evening's."""
    listed = Game.objects.of(request.actor.club).newest_first()
    if evening := public_id and evening_of(request.actor, public_id):
        listed = listed.filter(evening=evening)
    page = Paginator(listed, _GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "games/games.html", {"page": page, "summaries": summaries(page), "only": evening})


@for_tables_and_readers
def game(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = game_of(request.actor, public_id)
    summary, log = summaries([found])[0], found.log()
    judgement = judge(log) if log.entries else None
    lines = summary.lines
    if summary.result and (summary.result.is_from_moves or summary.result.is_ruling) and judgement and judgement.table:
        lines = lines.with_cards_left_at(judgement.table)
    context = {
        "game": found,
        "result": summary.result,
        "lines": lines,
        "judgement": judgement,
        "findings": findings_by_step(judgement)[:MOST_SHOWN] if judgement else [],
        "review": None if summary.result and summary.result.is_void else review_for(request.actor, judgement),
        "is_in_series": found.sitting.target or found.sitting.games.count() > 1,
        # Slips from an earlier evening come in a pile, so the next one starts with the same date.
        "next_date": found.evening.date if timezone.now() - found.entered_at < _ENTERING_A_PILE else None,
        "may_rule": may_rule(request.actor, found, summary.result),
        "twins": twins_of(summary) if summary.result and summary.result.is_void else [],
        "may_stop": judgement and judgement.verdict is not Verdict.ILLEGAL and not judgement.outcome.ending,
        "names": found.sitting.names,
        "history": history(found) if request.actor.author and not request.actor.is_public else [],
        "to_approve": [] if request.actor.is_reader else to_approve(request.actor, [summary]),
        "is_questioned": request.actor.is_organiser and is_questioned(found.evening),
        "rules": rules_in_words(found.setup),
    }
    return render(request, "games/game.html", context)
