"""Pasting in a tournament's entrants."""

from collections.abc import Sequence
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs import names
from clubs.access import ClubRequest, for_organisers
from clubs.forms import posted
from clubs.lists.whole_names import split_whole_name
from clubs.members.by_name import ByName, is_spelled
from clubs.members.duplicates import index_of
from clubs.members.locking import locked_after
from clubs.members.names_form import NamesField
from clubs.models import Club, Member
from games.access.records import evening_of
from games.evenings import attendance


class EntrantsForm(forms.Form):
    names = NamesField()


class Entrants:
    """Who the lines are. A name twice in the list is two people. The guests are not saved yet."""

    def __init__(self, club: Club, lines: Sequence[str]) -> None:
        register = ByName(club)
        self.known: dict[Member, str] = {}
        self.doubts: list[str] = []
        strangers = []
        for line in lines:
            free = [member for member in register.find(line) if member not in self.known]
            if not free:
                strangers.append(line)
            elif living := [member for member in free if member.status != Member.Status.DECEASED]:
                self.known[living[0]] = line
            else:
                message = _("%(name)s is marked as deceased, and was left out. If this is another person, add a guest.")
                self.doubts.append(message % {"name": free[0]})
        for member, line in self.known.items():
            if other := next(
                (namesake for namesake in register.find(line) if namesake.is_current and namesake not in self.known),
                None,
            ):
                message = _("%(name)s was ticked. If the entrant is %(other)s, untick the one and tick the other.")
                self.doubts.append(message % {"name": member, "other": other})
        surname_first = 2 * sum(_is_turned(*name_and_member) for name_and_member in self.known.items()) > len(
            self.known
        )
        self.guests = [
            Member(club=club, given_name=given_name, family_name=family_name, status=Member.Status.GUEST)
            for given_name, family_name in (split_whole_name(line, surname_first=surname_first) for line in strangers)
        ]
        index = index_of(register.members if strangers else ())
        self.alike = [
            next((member for member in index.alike(line) if member not in self.known), None) for line in strangers
        ]


def _is_turned(member: Member, line: str) -> bool:
    return not is_spelled(member, line) and names.folded(line).startswith(names.folded(member.family_name))


@for_organisers
def add_entrants(request: ClubRequest, public_id: UUID) -> HttpResponse:
    club = request.actor.club
    evening, form = evening_of(request.actor, public_id), EntrantsForm(posted(request))
    if not form.is_valid():
        return render(request, "games/evenings/entrants.html", {"evening": evening, "form": form})
    with locked_after(club, lambda: Entrants(club, form.cleaned_data["names"])) as entrants:
        for guest in entrants.guests:
            guest.save()
        attendance.check_in(evening_of(request.actor, public_id), [*entrants.known, *entrants.guests])
    counts = {"all": len(entrants.known) + len(entrants.guests), "new": len(entrants.guests)}
    messages.success(request, _("Entrants added: %(all)s, of whom new guests: %(new)s.") % counts)
    message = _("%(new)s was added as a guest. If that is %(known)s, untick the one and tick the other.")
    pairs = zip(entrants.guests, entrants.alike, strict=True)
    for doubt in (*entrants.doubts, *(message % {"new": guest, "known": alike} for guest, alike in pairs if alike)):
        messages.warning(request, doubt)
    return redirect(evening)
