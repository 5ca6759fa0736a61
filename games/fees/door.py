"""The fee's tick beside each name at check-in."""

from collections.abc import Sequence
from uuid import UUID

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.models import Member
from games.access.records import evening_of
from games.fees import tin
from games.fees.amounts import AmountField
from games.models import Evening


def save_ticks(request: ClubRequest, evening: Evening, ticked: Sequence[Member], unticked: Sequence[Member]) -> None:
    """At the sum that the page showed, since that is what was put in the tin."""
    if ticked:
        try:
            tin.tick(request.actor, evening, ticked, AmountField().clean(request.POST.get("fee")))
        except forms.ValidationError as error:
            raise BadRequest from error
    if unticked:
        tin.untick(request.actor, evening, unticked)


@for_organisers
@require_POST
def tick(request: ClubRequest, public_id: UUID, member_id: UUID) -> HttpResponse:
    evening = evening_of(request.actor, public_id)
    member = get_object_or_404(request.actor.club.members, public_id=member_id)
    if not tin.Tin.of(evening):  # turned off since the page was opened
        return HttpResponse(headers={"HX-Refresh": "true"})
    is_paid = str(member_id) in request.POST.getlist("paid")
    save_ticks(request, evening, [member] if is_paid else [], [] if is_paid else [member])
    return render(request, "games/fees/ticked.html", {"tin": tin.Tin.of(evening)})
