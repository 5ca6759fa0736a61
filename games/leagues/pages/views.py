"""The league page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render

from clubs.access import ClubRequest, for_readers
from games.leagues import explaining
from games.leagues.competition import Competition
from games.leagues.history import histories, history_of, latest_game_key
from games.leagues.pages.arrangement import Arrangement
from games.leagues.seasons import season_title
from games.leagues.table import LeagueTable

_ROWS_WITHOUT_SEARCH = 8


def in_competition(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Hands the view the league and period that the address names."""

    @wraps(view)
    def found(request: ClubRequest, key: str, **kwargs: Any) -> HttpResponseBase:
        history = history_of(request.actor.club, key)
        return view(request, Competition(history, history.period(request.GET.get("period", ""))), **kwargs)

    return found


def of_players(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Goes under `in_competition`, on a page that gives a player figures of their own."""

    @wraps(view)
    def checked(request: ClubRequest, competition: Competition) -> HttpResponseBase:
        if not competition.ranks_pairs:
            return view(request, competition)
        messages.warning(request, explaining.no_adjustments_sentence())
        return redirect(competition.address())

    return checked


@for_readers
def league(request: ClubRequest, key: str = "") -> HttpResponse:
    every = histories(request.actor.club)
    if not (history := every.get(key or latest_game_key(request.actor.club) or next(iter(every)))):
        raise Http404
    competition = Competition(history, history.period(request.GET.get("period", "")))
    table = LeagueTable(competition)
    arrangement = Arrangement(table, request.GET.get("order", ""), request.GET.get("name", ""))
    context: dict[str, Any] = {"competition": competition, "table": table, "arrangement": arrangement, "sorts": True}
    if request.htmx.target == "standings":
        return render(request, "games/leagues/table.html", context)
    context |= {
        "leagues": [other.league for other in every.values()],
        "title": season_title(table),
        "ranking": explaining.ranking_sentence(competition),
        "what_counts": explaining.what_counts(table),
        "ties": explaining.tie_sentences(table, table.standings.ties),
        "has_search": len(table.rows) > _ROWS_WITHOUT_SEARCH,
    }
    return render(request, "games/leagues/league.html" + ("#league" if request.htmx else ""), context)
