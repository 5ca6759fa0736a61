from uuid import UUID

from django.contrib import messages
from django.dispatch import Signal
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from games import store
from games.access.records import evening_of
from games.deals.recording.new_game import still_to_come
from games.evenings import attendance
from games.evenings.check_in import NewcomerForm, ticks_at_the_door
from games.evenings.live import Live, whole_page
from games.evenings.phones.cards import outdated_cards
from games.evenings.progress import Progress
from games.evenings.rules import own_rules_in_words
from games.evenings.summary import summary_text
from games.fees.tin import Tin
from games.leagues.table import evening_tables
from games.models import Evening, HouseRules

evening_closed = Signal()  # with the organiser's `request`, once the closing is saved


@for_organisers
@require_POST
@edits
def start_tonight(request: ClubRequest) -> HttpResponse:
    today = request.actor.club.today()
    tonight = store.evening_on(request.actor.club, today)
    planned = Evening.objects.filter(club=request.actor.club, date=today, status=Evening.Status.PLANNED).order_by(
        "starts_at"
    )
    return _open(request, tonight if tonight.status == Evening.Status.OPEN else planned.first() or tonight)


@for_organisers
@require_POST
@edits
def start(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    return _open(request, found) if _may_be_held(request, found) else redirect(found)


@for_organisers
@require_POST
def close(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    if found.status != Evening.Status.OPEN and not _may_be_held(request, found):
        return redirect(found)
    found.update(status=Evening.Status.CLOSED)
    messages.success(request, _("The evening is closed. Results can still be entered and corrected."))
    evening_closed.send_robust(Evening, request=request)
    return redirect(found)


def evening_page(request: ClubRequest, live: Live) -> HttpResponse:
    found = live.evening
    if found.status == Evening.Status.CANCELLED:
        return whole_page(render(request, "games/evenings/cancelled.html", {"evening": found}))
    progress, tables = Progress(found), evening_tables(found)
    context = live.context(progress)
    context |= {"tables": tables, "houses": HouseRules.played_by(request.actor.club)}
    if found.status == Evening.Status.CLOSED:
        context["summary"] = summary_text(found, tables)
        context["tin"] = Tin.of(found)
        return whole_page(render(request, "games/evenings/closed.html", context))
    if request.htmx:
        return render(request, "games/evenings/live.html", context)
    regulars, others = attendance.regulars_and_others(found)
    context |= ticks_at_the_door(progress, [*regulars, *others]) | {
        "regulars": regulars,
        "others": others,
        "own_rules": list(own_rules_in_words(found, context["houses"])),
        "guest_form": NewcomerForm(),
        "outdated": outdated_cards(request),
    }
    return render(request, "games/evenings/evening.html", context)


def _open(request: ClubRequest, found: Evening) -> HttpResponse:
    """A club has one evening open at a time. One that is still going on is closed only if she says so."""
    other = Evening.objects.open_in(found.club).exclude(pk=found.pk).first()
    if other and not other.is_past and request.POST.get("closes") != str(other.public_id):
        return render(request, "games/evenings/another_open.html", {"evening": found, "going_on": other})
    if other:
        other.update(status=Evening.Status.CLOSED)
        messages.info(request, _("%(evening)s had been left open, and is now closed.") % {"evening": other})
    found.update(status=Evening.Status.OPEN)
    return redirect(found)


def _may_be_held(request: ClubRequest, found: Evening) -> bool:
    """A cancelled evening's own page says why not."""
    if found.is_ahead:
        messages.warning(request, still_to_come(found))
    return not found.is_ahead and found.status != Evening.Status.CANCELLED
