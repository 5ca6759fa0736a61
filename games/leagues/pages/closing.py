"""The organiser's pages for ending a season."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from games.leagues import seasons
from games.leagues.competition import Competition
from games.leagues.figures import Column
from games.leagues.pages.views import in_competition
from games.leagues.stored_totals import forget_unused
from games.leagues.table import PODIUM, LeagueTable
from games.models import Game, Season


@for_organisers
@in_competition
def close(request: ClubRequest, competition: Competition) -> HttpResponse:
    period = competition.period
    if not period.is_season:
        raise Http404
    table = LeagueTable(competition)
    if request.method == "POST" and table.leaders:
        with transaction.atomic():
            request.actor.club.lock()
            if not competition.league.stored().seasons.filter(first=period.first, last=period.last).exists():
                seasons.close(table)
        return redirect(competition.address())
    games = Game.objects.filter(
        evening__in=[evening.pk for evening in competition.evenings], sitting__game_key=competition.league.game_key
    )
    played = Column(competition.metrics["games"])
    context = {
        "competition": competition,
        "table": table,
        "lines": [f"{table.line(row)} ({played.phrase(played.shown(row.totals))})" for row in table.ranked[:PODIUM]],
        "unsettled": games.open().count() + games.awaited().count() + games.disputed().count(),
    }
    return render(request, "games/leagues/close.html", context)


@for_organisers
@require_POST
@in_competition
def decide(request: ClubRequest, competition: Competition) -> HttpResponse:
    table = LeagueTable(competition)
    if request.POST.getlist("leader") != [str(member.public_id) for member in table.leaders]:
        messages.error(request, _("The table has changed again, so nothing was decided. This is how it stands."))
    elif closed := competition.period.closed:
        with transaction.atomic():
            request.actor.club.lock()
            for season in Season.objects.filter(pk=closed.pk):  # unless it was opened again meanwhile
                seasons.decide(season, table.leaders, crown="crown" in request.POST)
    return redirect(competition.address())


@for_organisers
@require_POST
@in_competition
def reopen(request: ClubRequest, competition: Competition) -> HttpResponse:
    if competition.period.closed:
        competition.period.closed.delete()
        forget_unused(request.actor.club)
        messages.success(request, _("The season is open again, and follows the league’s present settings."))
    return redirect(competition.address())
