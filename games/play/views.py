from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest
from games.access import game_of
from games.phones.passes import for_tables
from games.play.position import Position
from games.play.screen import screen
from games.play.taps import apply_tap

_FROM_US = {"Korttikerho-Screen": "1"}  # tells the page our answer from a guest network's sign-in page


@for_tables
def play(request: ClubRequest, public_id: UUID) -> HttpResponse:
    game = game_of(request, public_id)
    if not request.htmx:
        return render(request, "games/play/table.html", screen(request, Position.of(game)))
    if request.GET.get("seen") == str(game.revision):
        return HttpResponse(status=204, headers=_FROM_US)  # rendering for every watching page would slow the taps
    return _screen(request, Position.of(game))


@for_tables
@require_POST
def tap(request: ClubRequest, public_id: UUID) -> HttpResponse:
    position, refusal = apply_tap(request, public_id)
    if request.htmx:
        return _screen(request, position, refusal)
    if refusal:
        messages.error(request, refusal)
        return redirect(position.game)
    return redirect("games:play", request.club.slug, public_id)


def _screen(request: ClubRequest, position: Position, refusal: str = "") -> HttpResponse:
    html = render_to_string("games/play/table.html#screen", {**screen(request, position), "refusal": refusal}, request)
    return HttpResponse(html, status=409 if refusal else 200, headers=_FROM_US)
