"""Results that wait for a second player or an organiser before they count."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import Actor, ClubRequest
from games import store
from games.access.passes import for_tables
from games.access.records import game_of
from games.deals.late.waiting import Waiting, waiting_among
from games.display.summaries import Summary, summaries
from games.models import ClubSettings, Result


@dataclass(frozen=True)
class Awaited:
    summary: Summary
    players: list[tuple[int, str]]  # the seats and names of those who may approve it
    late: Waiting | None = None  # then it takes a decision, not an approval


def to_approve(actor: Actor, games: Iterable[Summary]) -> list[Awaited]:
    late = waiting_among(games := list(games))
    awaited = [
        summary for summary in games if summary.result and summary.result.is_awaited and summary.game not in late
    ]
    by_players = bool(awaited) and ClubSettings.of(actor.club).approver == ClubSettings.Approver.PLAYER
    in_time = [Awaited(summary, _who_may_vouch(summary) if by_players else []) for summary in awaited]
    return [*in_time, *(Awaited(waiting.summary, [], waiting) for waiting in late.values())]


@for_tables
@require_POST
@transaction.atomic
def approve(request: ClubRequest, public_id: UUID) -> HttpResponse:
    game = game_of(request.actor, public_id, lock=True)
    for awaited in to_approve(request.actor, summaries([game])):
        seat = next((seat for seat, _name in awaited.players if str(seat) == request.POST.get("seat")), None)
        if awaited.late or (seat is None and not request.actor.is_organiser):
            raise PermissionDenied
        if request.POST.get("revision") != str(game.revision):
            messages.error(request, _("The result was changed just now. Look at it again before approving."))
        elif result := awaited.summary.result:
            changes = {"approval": Result.Approval.GIVEN, "change": Result.Change.APPROVED, "approver_seat": seat}
            store.revise(result, author=request.actor.author, **changes)
            messages.success(request, _("The result is approved, and counts."))
    back = request.POST.get("next", "")
    return redirect(back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else game)


def _who_may_vouch(summary: Summary) -> list[tuple[int, str]]:
    """Someone who did not win, if there is anyone."""
    everyone = list(enumerate(summary.lines.by_seat))
    return [
        (seat, line.name) for seat, line in [seated for seated in everyone if seated[1].figures.place != 1] or everyone
    ]
