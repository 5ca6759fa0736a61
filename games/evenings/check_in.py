"""Tapping names at the door, and adding a guest."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits, opened_on_input, sent_opened_on
from clubs.forms import NameField, posted
from clubs.members.by_name import ByName
from clubs.members.duplicates import index_of
from clubs.members.locking import locked_after
from clubs.models import Club, Member
from games.access.records import evening_of
from games.evenings import attendance
from games.evenings.progress import Progress
from games.fees import door
from games.fees.tin import Tin
from games.models import Evening


class NewcomerForm(forms.Form):
    name = NameField(label=_("The guest’s name"), error_messages={"required": _("Write the name.")})
    namesakes_seen = forms.IntegerField(required=False, widget=forms.HiddenInput)


def members_by_id(club: Club, ids: list[str]) -> list[Member]:
    return [member for member in club.members.all() if str(member.public_id) in ids]


def ticks_at_the_door(progress: Progress, listed: list[Member]) -> dict[str, object]:
    """What a page needs to tick who is here and who has paid."""
    ticks = {"present": [str(member.public_id) for member in progress.present]}
    if (tin := Tin.of(progress.evening)) and tin.fee:
        ticks["paid"] = tin.ticked_among(listed)
    return {"tin": tin, "present": set(progress.present), "opened_on": opened_on_input(ticks)}


def save_ticks_on_their_way(request: ClubRequest, evening: Evening) -> None:
    """Draw may overtake a tick's own request. The page's other ticks may have been changed elsewhere since."""

    def changes(name: str) -> tuple[list[Member], list[Member]]:
        ticked, known = set(request.POST.getlist(name)), set((sent_opened_on(request.POST) or {}).get(name, ()))
        if ticked == known:
            return [], []
        return members_by_id(evening.club, list(ticked - known)), members_by_id(evening.club, list(known - ticked))

    arrived, gone = changes("present")
    attendance.check_in(evening, arrived)
    for member in gone:
        attendance.check_out(evening, member)
    door.save_ticks(request, evening, *changes("paid"))


@for_organisers
@require_POST
@edits
def toggle(request: ClubRequest, public_id: UUID, member_id: UUID) -> HttpResponse:
    """Says what should be, not "the opposite", so a repeated request changes nothing."""
    evening = evening_of(request.actor, public_id)
    member = get_object_or_404(request.actor.club.members, public_id=member_id)
    if str(member_id) in request.POST.getlist("present"):
        attendance.check_in(evening, [member])
    else:
        attendance.check_out(evening, member)
    count = render_to_string("games/evenings/present_count.html", {"present": Progress(evening).present})
    return HttpResponse(count, headers={"HX-Trigger": "checked-in"})


@for_organisers
def add_guest(request: ClubRequest, public_id: UUID) -> HttpResponse:
    club, evening, form = request.actor.club, evening_of(request.actor, public_id), NewcomerForm(posted(request))
    name, arrived = form.cleaned_data["name"] if form.is_valid() else "", []
    with locked_after(club, lambda: _alike(club, name)) as alike:
        if known := request.POST.getlist("known"):
            arrived = members_by_id(club, known)
        # The count also stops a double click: the first press adds a look-alike that the second has not seen.
        elif name and len(alike) == (form.cleaned_data["namesakes_seen"] or 0):
            arrived = [Member.add(club, name, Member.Status.GUEST)]
        attendance.check_in(evening, arrived)
    if not arrived:
        return render(request, "games/evenings/guest.html", {"evening": evening, "form": form, "alike": alike})
    messages.success(request, _("%(name)s is here.") % {"name": arrived[0]})
    return redirect(evening)


def _alike(club: Club, name: str) -> list[Member]:
    if not name:
        return []
    register = ByName(club)
    found = dict.fromkeys([*register.find(name), *index_of(register.members).alike(name)])
    return [member for member in found if member.status != Member.Status.DECEASED]
