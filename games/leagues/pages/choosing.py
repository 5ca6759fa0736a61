"""Choosing another season, an evening or any dates."""

from datetime import date
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest, for_readers
from clubs.models import Club
from games.fields import DayField
from games.leagues.competition import Competition
from games.leagues.pages.views import in_competition
from games.leagues.periods import Period

_EVENINGS_OFFERED = 30


class DatesForm(forms.Form):
    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self.fields["first"] = DayField(club, label=_("First day"), looks_ahead=False)
        self.fields["last"] = DayField(club, label=_("Last day"), looks_ahead=False, required=False)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and last < first:
            self.add_error("last", _("The last day is before the first."))


@for_readers
@in_competition
def other_dates(request: ClubRequest, competition: Competition) -> HttpResponse:
    history = competition.history
    form = DatesForm(request.actor.club, request.GET if "first" in request.GET else None)
    if form.is_valid():
        period = history.between(form.cleaned_data["first"], form.cleaned_data["last"] or date.max)
        return redirect(Competition(history, period).address())
    until = date.max if competition.period.evening else competition.period.last
    evenings = history.played_on.filter(date__lte=until).reverse()[:_EVENINGS_OFFERED]
    seasons = [*(Period(*dates) for dates in history.seasons), Period()]
    context = {"competition": competition, "form": form, "evenings": evenings, "seasons": seasons}
    return render(request, "games/leagues/dates.html", context)
