"""Tapping names at the door, adding a guest, and pasting in a tournament's entrants."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs import names
from clubs.access import ClubRequest, for_organisers
from clubs.editing import sent_opened_on
from clubs.forms import NameField, posted
from clubs.members.duplicates import index_of
from clubs.members.names_form import NamesField
from clubs.models import Club, Member
from games.access.records import evening_of
from games.evenings import attendance
from games.evenings.progress import Progress
from games.models import Evening


class NewcomerForm(forms.Form):
    name = NameField(label=_("The guest’s name"), error_messages={"required": _("Write the name.")})
    namesakes_seen = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self._club = club

    @property
    def look_alikes(self) -> list[Member]:
        name = self.cleaned_data.get("name", "") if self.is_bound else ""
        return index_of(self._club.members.all()).alike(name) if name else []


class EntrantsForm(forms.Form):
    names = NamesField()


def members_by_id(club: Club, ids: list[str]) -> list[Member]:
    return [member for member in club.members.all() if str(member.public_id) in ids]


def save_ticks_on_their_way(evening: Evening, data: QueryDict) -> None:
    """Draw may overtake a tick's own request. The page's other ticks may have been changed elsewhere since."""
    ticked, known = set(data.getlist("present")), set((sent_opened_on(data) or {}).get("present", ()))
    if ticked != known:
        attendance.check_in(evening, members_by_id(evening.club, list(ticked - known)))
        for member in members_by_id(evening.club, list(known - ticked)):
            attendance.check_out(evening, member)


@for_organisers
@require_POST
@transaction.atomic
def toggle(request: ClubRequest, public_id: UUID, member_id: UUID) -> HttpResponse:
    """Says what should be, not "the opposite", so a repeated request changes nothing."""
    evening, member = (
        evening_of(request.actor, public_id),
        get_object_or_404(request.actor.club.members, public_id=member_id),
    )
    if str(member_id) in request.POST.getlist("present"):
        attendance.check_in(evening, [member])
    else:
        attendance.check_out(evening, member)
    return HttpResponse(str(len(Progress(evening).present)), headers={"HX-Trigger": "checked-in"})


@for_organisers
@transaction.atomic
def add_guest(request: ClubRequest, public_id: UUID) -> HttpResponse:
    request.actor.club.lock()
    evening, form = evening_of(request.actor, public_id), NewcomerForm(request.actor.club, posted(request))
    arrived = members_by_id(request.actor.club, request.POST.getlist("known"))
    # The count also stops a double click: the first press adds a look-alike that the second has not seen.
    if not arrived and form.is_valid() and len(form.look_alikes) == (form.cleaned_data["namesakes_seen"] or 0):
        arrived = [Member.add(request.actor.club, form.cleaned_data["name"], Member.Status.GUEST)]
    if not arrived:
        return render(request, "games/evenings/guest.html", {"evening": evening, "form": form})
    attendance.check_in(evening, arrived)
    messages.success(request, _("%(name)s is here.") % {"name": arrived[0]})
    return redirect(evening)


@for_organisers
@transaction.atomic
def add_entrants(request: ClubRequest, public_id: UUID) -> HttpResponse:
    request.actor.club.lock()
    evening, form = evening_of(request.actor, public_id), EntrantsForm(posted(request))
    if not form.is_valid():
        return render(request, "games/evenings/entrants.html", {"evening": evening, "form": form})
    unclaimed, entrants, guests = list(request.actor.club.members.all()), [], []
    for name in form.cleaned_data["names"]:
        # A name twice in the list is two people.
        if known := next((one for one in unclaimed if any(names.same_name(name, own) for own in one.spellings)), None):
            unclaimed.remove(known)
        else:
            guests.append(known := Member.add(request.actor.club, name, Member.Status.GUEST))
        entrants.append(known)
    attendance.check_in(evening, entrants)
    counts = {"all": len(entrants), "new": len(guests)}
    messages.success(request, _("Entrants added: %(all)s, of whom new guests: %(new)s.") % counts)
    index = index_of(request.actor.club.members.all())
    for guest in guests:
        if alike := next((own for own in index.alike(guest.name) if own.pk < guest.pk), None):
            message = _("%(new)s was added as a guest. If that is %(known)s, untick the one and tick the other.")
            messages.warning(request, message % {"new": guest, "known": alike})
    return redirect(evening)
