"""The league page."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest
from clubs.models import Club
from clubs.readers import for_readers
from games.fields import DayField
from games.leagues import explaining
from games.leagues.competition import Competition
from games.leagues.history import histories, history_of
from games.leagues.periods import Period
from games.leagues.seasons import championship
from games.leagues.table import LeagueTable
from games.leagues.table_html import TableHtml
from games.models import Evening, Game

_ROWS_WITHOUT_SEARCH = 8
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


def in_competition(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands the view the league and period that the address names."""

    @wraps(view)
    def found(request: ClubRequest, key: str, **kwargs: Any) -> HttpResponse:
        history = history_of(request.club, key)
        return view(request, Competition(history, history.period(request.GET.get("period", ""))), **kwargs)

    return found


@for_readers
def league(request: ClubRequest, key: str = "") -> HttpResponse:
    every = histories(request.club)
    if not (history := every.get(key or latest_game_key(request.club) or next(iter(every)))):
        raise Http404
    competition = Competition(history, history.period(request.GET.get("period", "")))
    table = LeagueTable(competition)
    html = TableHtml(table, request.GET.get("order", ""), request.GET.get("name", ""))
    context: dict[str, Any] = {"competition": competition, "table": table, "html": html, "sorts": True}
    if request.htmx.target == "standings":
        return render(request, "games/leagues/table.html", context)
    context |= {
        "leagues": [own.league for own in every.values()],
        "championship": championship(table),
        "ranking": explaining.ranking_sentence(competition),
        "what_counts": explaining.what_counts(table),
        "ties": explaining.tie_sentences(table, table.standings.ties),
        "has_search": len(table.rows) > _ROWS_WITHOUT_SEARCH,
    }
    return render(request, "games/leagues/league.html" + ("#league" if request.htmx else ""), context)


@for_readers
@in_competition
def other_dates(request: ClubRequest, competition: Competition) -> HttpResponse:
    history = competition.history
    form = DatesForm(request.club, request.GET if "first" in request.GET else None)
    if form.is_valid():
        period = history.between(form.cleaned_data["first"], form.cleaned_data["last"] or date.max)
        return redirect(Competition(history, period).address())
    until = date.max if competition.period.evening else competition.period.last
    evenings = history.played_on.filter(date__lte=until).reverse()[:_EVENINGS_OFFERED]
    seasons = [*(Period(*dates) for dates in history.seasons), Period()]
    context = {"competition": competition, "form": form, "evenings": evenings, "seasons": seasons}
    return render(request, "games/leagues/dates.html", context)


def latest_game_key(club: Club) -> str | None:
    latest = Evening.objects.filter(club=club, games__isnull=False).order_by("-date", "-pk").values("pk")[:1]
    return Game.objects.filter(evening=latest).order_by("order").values_list("sitting__game_key", flat=True).last()
