from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest
from games.access.letters import answer
from games.access.passes import for_late_tables, for_tables
from games.access.records import game_of
from games.access.watching import SharedDrawing, is_unchanged
from games.deals.late.keeping import WAITS
from games.deals.late.seen import Seen
from games.deals.play.catching_up import catch_up
from games.deals.play.late_notes import game_for_notes
from games.deals.play.notes import Notes, NotesForm
from games.deals.play.position import Position
from games.deals.play.screen import notepad_start, screen
from games.deals.play.taps import TapForm, apply_tap


@for_tables
def play(request: ClubRequest, public_id: UUID) -> HttpResponse:
    game = game_of(request.actor, public_id)
    if not request.htmx:
        card_game, position = game.setup.game, Position.of(game)
        notepad = {"notepad": card_game.notepad(game.setup), "notepad_keys": f"games/{card_game.key}/notepad.html"}
        context = {**screen(request.actor, position), **notepad, "seen": Seen.of(game.sitting).signed}
        page = render(request, "games/play/table.html", context)
        position.keep()  # for the first tap
        return page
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


@for_late_tables
@require_POST
def notes(request: ClubRequest, public_id: UUID) -> HttpResponse:
    form, actor = NotesForm(request.POST), request.actor
    with transaction.atomic():
        actor.club.lock()
        game, why_late = game_for_notes(actor, public_id, Seen.read(actor, request.POST.get("seen", "")))
        if not form.is_valid():
            refusal = _("The notes could not be understood, and were not saved.")
            return answer(_drawn(request, Position.of(game), refusal), 400, refusal)
        arrival = catch_up(actor, game, Notes(**form.cleaned_data), why_late)
    if arrival.is_late:
        html = render_to_string("games/play/late.html", {"game": game}, request)
        return answer(html, 202, str(WAITS))
    position = Position.of(game)
    if arrival.stop:
        stop = {**vars(arrival.stop), "revision": game.revision, "start": notepad_start(position)}
        return answer(_drawn(request, position, notepad_stop=stop), 409, arrival.stop.why)
    behind = _("The game has gone on elsewhere. This is how it stands now.") if arrival.is_behind else ""
    return answer(_drawn(request, position, behind))


def _without_a_script(request: ClubRequest, position: Position, refusal: str) -> HttpResponse:
    if refusal:
        messages.error(request, refusal)
        return redirect(position.game)
    return redirect("games:play", request.actor.club.slug, position.game.public_id)


def _drawn(request: ClubRequest, position: Position, refusal: str = "", **more: object) -> str:
    context = {**screen(request.actor, position), "refusal": refusal, **more}
    return render_to_string("games/play/table.html#screen", context, request)
