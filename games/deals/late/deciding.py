"""The leader's decision on a late game: count it, count it in place of another, or leave it out."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import Actor, ClubRequest, for_organisers
from clubs.editing import edits
from games import store
from games.access.records import game_of
from games.deals.late.seen import Seen
from games.deals.late.waiting import Waiting, waiting_among
from games.deals.recording.drawn_tables import sitting_for
from games.display.summaries import Summary, summaries
from games.models import Result, Sitting


@for_organisers
@require_POST
@edits
def decide(request: ClubRequest, public_id: UUID) -> HttpResponse:
    game = game_of(request.actor, public_id, lock=True)
    if not (waiting := waiting_among(summaries([game])).get(game)):
        messages.info(request, _("That had been decided already."))
    elif request.POST.get("shown") != waiting.shown:
        messages.warning(request, _("That table’s games have changed since you looked, so nothing was decided."))
    elif "leave-out" in request.POST:
        _void(request.actor, waiting.summary, _("It came late from a phone, and was left out."))
        messages.success(request, _("The phone’s game is left out. It can be brought back from all games."))
    else:
        for rival in waiting.rivals:
            if str(rival.summary.game.public_id) == request.POST.get("instead-of"):
                _void(request.actor, rival.summary, _("The phone’s game counts in its place."))
        _count(request.actor, waiting)
        messages.success(request, _("The phone’s game counts."))
    return redirect(game.evening)


def _void(actor: Actor, summary: Summary, reason: str) -> None:
    store.void(summary.game, summary.result, author=actor.author, reason=reason)


def _count(actor: Actor, waiting: Waiting) -> None:
    game, sitting = waiting.summary.game, waiting.summary.game.sitting
    table = Sitting.objects.filter(public_id=waiting.arrival.meant_for).first()
    if not table or not Seen.of(sitting).is_still(table):
        table = sitting_for(game.evening, sitting.card_game, sitting.members, in_pairs=sitting.in_pairs)
    waiting.arrival.delete()
    game.update(sitting=table, deal_number=store.next_deal_number(table))
    if not sitting.games.exists():
        sitting.delete()
    if result := waiting.summary.result:
        store.revise(result, approval=Result.Approval.GIVEN, change=Result.Change.APPROVED, author=actor.author)
