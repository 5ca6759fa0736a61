from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers, for_scorers
from clubs.editing import opened_on_input
from games import store
from games.access.records import evening_of
from games.access.watching import SharedDrawing, is_unchanged, nothing_new
from games.deals.approvals import to_approve
from games.evenings import attendance
from games.evenings.check_in import NewcomerForm
from games.evenings.phones.cards import outdated_cards
from games.evenings.progress import Progress
from games.evenings.summary import summary_text
from games.leagues.table import evening_tables
from games.models import Evening, HouseRules

_LATEST_ON_SCREEN = 4

evening_closed = Signal()  # with the organiser's `request`, once the closing is saved


@for_organisers
@require_POST
@transaction.atomic
def start_tonight(request: ClubRequest) -> HttpResponse:
    today = request.actor.club.today()
    tonight = store.evening_on(request.actor.club, today)
    planned = Evening.objects.filter(club=request.actor.club, date=today, status=Evening.Status.PLANNED).order_by(
        "starts_at"
    )
    return _open(tonight if tonight.status == Evening.Status.OPEN else planned.first() or tonight)


@for_organisers
@require_POST
@transaction.atomic
def start(request: ClubRequest, public_id: UUID) -> HttpResponse:
    request.actor.club.lock()
    return _open(evening_of(request.actor, public_id))


@for_organisers
@require_POST
def close(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    found.update(status=Evening.Status.CLOSED)
    messages.success(request, _("The evening is closed. Results can still be entered and corrected."))
    evening_closed.send_robust(Evening, request=request)
    return redirect(found)


@for_organisers
def evening(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    if is_unchanged(request, found):
        return nothing_new()
    progress, tables = Progress(found), evening_tables(found)
    context: dict[str, Any] = {
        "evening": found,
        "progress": progress,
        "tables": tables,
        "to_approve": to_approve(request.actor, progress.games),
        "houses": HouseRules.played_by(request.actor.club),
    }
    if found.status in (Evening.Status.CLOSED, Evening.Status.CANCELLED):
        response = render(request, "games/evenings/closed.html", {**context, "summary": summary_text(found, tables)})
        response["HX-Refresh"] = "true"
        return response
    if request.htmx:
        return render(request, "games/evenings/live.html", context)
    regulars, others = attendance.regulars_and_others(found)
    context |= {
        "regulars": regulars,
        "others": others,
        "present": set(progress.present),
        "opened_on": opened_on_input({"present": [str(member.public_id) for member in progress.present]}),
        "guest_form": NewcomerForm(request.actor.club, None),
        "outdated": outdated_cards(request),
    }
    return render(request, "games/evenings/evening.html", context)


@for_scorers
def big_screen(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    if is_unchanged(request, found):
        return nothing_new()

    def drawn(part: str = "") -> str:
        progress = Progress(found)
        latest = progress.latest_results[:_LATEST_ON_SCREEN]
        context = {"evening": found, "progress": progress, "latest": latest, "tables": evening_tables(found)}
        return render_to_string(f"games/evenings/screen.html{part}", context, request)

    if not request.htmx:
        return HttpResponse(drawn())
    drawing = SharedDrawing(found, "organiser" if request.actor.is_organiser else "scorer")
    return HttpResponse(drawing.get() or drawing.share(drawn("#live")))


def _open(found: Evening) -> HttpResponse:
    """A club has one evening open at a time. One left open is closed, with its open games still listed."""
    for forgotten in Evening.objects.filter(club=found.club, status=Evening.Status.OPEN).exclude(pk=found.pk):
        forgotten.update(status=Evening.Status.CLOSED)
    found.update(status=Evening.Status.OPEN)
    return redirect(found)
