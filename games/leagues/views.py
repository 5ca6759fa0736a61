from django.http import Http404, HttpResponse
from django.shortcuts import render

from clubs.access import ClubRequest, for_scorers
from games.leagues.table import houses_with_tables, league_table
from games.models import Game


@for_scorers
def league(request: ClubRequest, game_key: str | None = None) -> HttpResponse:
    houses = houses_with_tables(request.club)
    if not game_key:
        latest = Game.objects.of(request.club).newest_first().first()
        game_key = latest.sitting.game_key if latest else next(iter(houses))
    if game_key not in houses:
        raise Http404
    context = {"houses": houses.values(), "table": league_table(request.club, houses[game_key])}
    return render(request, "games/league.html#league" if request.htmx else "games/league.html", context)
