from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from clubs.access import ClubRequest, for_scorers
from games.house_rules.describing import rules_in_words
from games.models import Game, HouseRules
from games.pages.summaries import results_with_names, summaries
from games.score_lines import ScoreLines
from scoring.verdict import judge

_LATEST_GAMES = 5
_GAMES_A_PAGE = 30


@for_scorers
def home(request: ClubRequest) -> HttpResponse:
    club = request.club
    if request.role.is_organiser and not HouseRules.objects.filter(club=club).exists():
        return redirect("games:set-up", club.slug)
    context = {
        "has_players": club.members.playing().count() > 1,
        "latest": summaries(Game.objects.of(club).newest_first()[:_LATEST_GAMES]),
    }
    return render(request, "games/home.html", context)


@for_scorers
def games(request: ClubRequest) -> HttpResponse:
    page = Paginator(Game.objects.of(request.club).newest_first(), _GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "games/games.html", {"page": page, "summaries": summaries(page)})


@for_scorers
def game(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = get_object_or_404(Game.objects.of(request.club), public_id=public_id)
    result = results_with_names().filter(game=found, is_current=True).first()
    log = found.log()
    context = {
        "game": found,
        "result": result,
        "lines": result and ScoreLines.stored(found.setup.game, result),
        "judgement": judge(log) if log.entries else None,
        "rules": rules_in_words(found.setup),
    }
    return render(request, "games/game.html", context)
