"""A round's clock: the organiser's buttons, and the time for whoever shows it."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from games.access.passes import for_tables, pass_of
from games.access.records import evening_of
from games.fields import SmallNumberField
from games.models import Evening, RoundClock

_MINUTES = range(1, 241)


@for_tables
def time_left(request: ClubRequest, public_id: UUID) -> HttpResponse:
    """Seconds and not a time of day, since a phone's own clock may be minutes off."""
    evening = evening_of(request.actor, public_id)
    if (table := pass_of(request.actor)) and table.evening != evening:
        raise Http404
    told: dict[str, Any] = {}
    if clock := _shown_clock(evening):
        told = {"round": clock.round, "seconds": clock.left.total_seconds(), "paused": bool(clock.paused_at)}
    return JsonResponse(told)


@for_organisers
@require_POST
@edits
def set_clock(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """The round is in the address, so a page left open cannot touch a later round's clock."""
    evening = evening_of(request.actor, public_id)
    if not evening.may_have_clock or number != evening.round:
        messages.warning(request, _("That round is not being played now, so the clock was left as it is."))
        return redirect(evening)
    try:
        _press(request, evening)
    except ValidationError as error:
        messages.warning(request, " ".join([_("The clock was not set."), *error.messages]))
    return redirect(evening)


def _press(request: ClubRequest, evening: Evening) -> None:
    clock, pressed, minutes = _shown_clock(evening), request.POST, SmallNumberField("", _MINUTES)
    if "start" in pressed and clock:
        messages.info(request, _("This round already has a clock, which was left as it is."))
    elif "start" in pressed:
        _start(evening, minutes.clean(pressed.get("minutes")))
    elif not clock:
        messages.info(request, _("This round has no clock now."))
    elif "pause" in pressed:
        clock.pause()
    elif "resume" in pressed:
        clock.resume()
    elif "remove" in pressed:
        clock.delete()
    else:
        clock.extend_to(minutes.clean(pressed.get("extra_minutes")))


def _shown_clock(evening: Evening) -> RoundClock | None:
    clock: RoundClock | None = getattr(evening, "clock", None)
    return clock if clock and clock.is_shown else None


def _start(evening: Evening, minutes: int) -> None:
    RoundClock.objects.filter(evening=evening).delete()
    ends_at = timezone.now() + timedelta(minutes=minutes)
    RoundClock.objects.create(evening=evening, round=evening.round, minutes=minutes, ends_at=ends_at)
