"""The club's fixed pairs."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import MemberField, posted
from clubs.models import Club
from games.access.passes import evening_open_to_phones
from games.models import Partnership


class PartnershipForm(forms.Form):
    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self.fields["one"] = MemberField(club.members.playing(), label=_("One player"))
        self.fields["other"] = MemberField(club.members.playing(), label=_("The other player"))

    def clean(self) -> None:
        if self.errors:
            return
        pair = set(self.cleaned_data.values())
        if len(pair) < 2:
            self.add_error("other", _("Choose two different people."))
        for taken in Partnership.objects.with_any(pair):
            if {taken.one, taken.other} != pair:
                self.add_error(None, _("%(pair)s are a pair already. Remove that pair first.") % {"pair": taken})

    def save(self) -> None:
        if not Partnership.objects.with_any(self.cleaned_data.values()).exists():
            Partnership.objects.create(**self.cleaned_data)


@for_organisers
@edits
def partnerships(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    pairs, form = list(Partnership.objects.of(club)), PartnershipForm(club, posted(request))
    if "remove" in request.POST:
        for pair in (pair for pair in pairs if str(pair.public_id) == request.POST["remove"]):
            pair.delete()
            messages.success(request, _("%(pair)s are no longer a fixed pair. Their games remain.") % {"pair": pair})
        return redirect(request.path)
    if form.is_valid():
        form.save()
        messages.success(request, _("The pair is saved. It applies from the next draw on."))
        return redirect(request.path)
    context = {"pairs": pairs, "form": form, "open_evening": evening_open_to_phones(club)}
    return render(request, "games/seating/partnerships.html", context)
