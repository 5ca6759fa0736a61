"""Choosing another season, an evening or any dates."""

from datetime import date

from django.http import HttpResponse
from django.shortcuts import redirect, render

from clubs.access import ClubRequest, for_readers
from games.fields import DatesForm
from games.leagues.competition import Competition
from games.leagues.pages.views import in_competition
from games.leagues.periods import Period

_EVENINGS_OFFERED = 30


@for_readers
@in_competition
def other_dates(request: ClubRequest, competition: Competition) -> HttpResponse:
    history = competition.history
    form = DatesForm(request.actor.club, request.GET if "first" in request.GET else None, needs_first=True)
    if form.is_valid():
        period = history.between(form.cleaned_data["first"], form.cleaned_data["last"] or date.max)
        return redirect(Competition(history, period).address())
    until = date.max if competition.period.evening else competition.period.last
    evenings = history.played_on.filter(date__lte=until).reverse()[:_EVENINGS_OFFERED]
    seasons = [*(Period(*dates) for dates in history.seasons), Period()]
    context = {"competition": competition, "form": form, "evenings": evenings, "seasons": seasons}
    return render(request, "games/leagues/dates.html", context)
