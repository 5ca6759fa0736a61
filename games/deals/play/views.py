from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest
from games.access.letters import answer
from games.access.passes import for_tables
from games.access.records import game_of
from games.access.watching import SharedDrawing, is_unchanged
from games.deals.play.position import Position
from games.deals.play.screen import screen
from games.deals.play.taps import TapForm, apply_tap


@for_tables
def play(request: ClubRequest, public_id: UUID) -> HttpResponse:
    game = game_of(request.actor, public_id)
    if not request.htmx:
        return render(request, "games/play/table.html", screen(request.actor, Position.of(game)))
    if is_unchanged(request, game):
        return answer(status=204)
    return answer(SharedDrawing(game).get() or _drawn(request, Position.of(game)))


@for_tables
@require_POST
def tap(request: ClubRequest, public_id: UUID) -> HttpResponse:
    position, refusal = apply_tap(request.actor, public_id, TapForm(request.POST))
    if not request.htmx:
        return _without_a_script(request, position, refusal)
    html = _drawn(request, position, refusal)
    if not refusal and not position.result:  # what a finished game offers depends on who asks
        SharedDrawing(position.game).share(html)
        position.keep()
    return answer(html, 409 if refusal else 200, refusal)


def _without_a_script(request: ClubRequest, position: Position, refusal: str) -> HttpResponse:
    if refusal:
        messages.error(request, refusal)
        return redirect(position.game)
    return redirect("games:play", request.actor.club.slug, position.game.public_id)


def _drawn(request: ClubRequest, position: Position, refusal: str = "") -> str:
    return render_to_string(
        "games/play/table.html#screen", {**screen(request.actor, position), "refusal": refusal}, request
    )
