"""An organiser records what people have agreed to: one person's consents, or one consent of everyone's."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest, for_organisers
from clubs.editing import EditForm, Values, edits
from clubs.files.dates import read_day, written
from clubs.forms import posted
from clubs.members import consents
from clubs.members.views import member_of
from clubs.models import Consent, Member

Box = tuple[Member, str]


class ConsentsForm(EditForm):
    not_stored = ("how", "given_on")

    ticked = forms.MultipleChoiceField(widget=forms.CheckboxSelectMultiple, required=False)
    how = forms.ChoiceField(
        label=_("How did they agree?"),
        choices=[(how.value, how.label) for how in (Consent.How.SPOKEN, Consent.How.PAPER, Consent.How.MESSAGE)],
        widget=forms.RadioSelect,
        required=False,
    )
    given_on = forms.CharField(
        label=_("When?"), widget=forms.TextInput({"class": "date", "autocomplete": "off"}), required=False
    )

    def __init__(self, request: ClubRequest, label: Any, boxes: Mapping[Box, str]) -> None:
        self._request, self._today = request, request.actor.club.calendar_date()
        self._boxes = {f"{kind}-{member.public_id}": (member, kind) for member, kind in boxes}
        in_force = set(
            Consent.objects.filter(member__club=request.actor.club, withdrawn_at=None).values_list("member", "kind")
        )
        given = [key for key, (member, kind) in self._boxes.items() if (member.pk, kind) in in_force]
        super().__init__(posted(request), initial={"ticked": given, "given_on": written(self._today)})
        self.fields["ticked"].choices = list(zip(self._boxes, boxes.values(), strict=True))  # type: ignore[attr-defined]
        self.fields["ticked"].label = label

    def assumed_opened_on(self) -> Values:
        """A program withdraws only those that it lists as `seen`."""
        return {"ticked": self._request.POST.getlist("seen")}

    def clean(self) -> None:
        ticked, in_force = set(self.cleaned_data.get("ticked", ())), set(self.initial["ticked"])
        self._given, self._withdrawn = ticked - in_force, in_force - ticked
        if self._given and not self.cleaned_data.get("how"):
            self.add_error("how", _("Answer this too."))
        try:
            self.cleaned_data["given_on"] = self._given and read_day(self.cleaned_data.get("given_on", ""), self._today)
        except ValueError as error:
            self.add_error("given_on", str(error))

    def save(self) -> None:
        record = {name: self.cleaned_data[name] for name in ("how", "given_on")}
        for key in self._given:
            consents.give(*self._boxes[key], recorded_by=self._request.actor.author, **record)
        for key in self._withdrawn:
            consents.withdraw(*self._boxes[key])
        messages.success(self._request, gettext("The changes are saved."))


@for_organisers
@edits
def of_one(request: ClubRequest, public_id: UUID) -> HttpResponse:
    member = member_of(request.actor, public_id)
    boxes: dict[Box, str] = {(member, kind): str(kind.label) for kind, _given in consents.consents_of(member)}
    form = ConsentsForm(request, _("What has been agreed to?"), boxes)
    form.fields["ticked"].widget.attrs["class"] = "stacked"
    return _page(request, form, str(member), member.get_absolute_url())


@for_organisers
@edits
def of_everyone(request: ClubRequest, kind: str) -> HttpResponse:
    if kind not in Consent.Kind.values:
        raise Http404
    members = request.actor.club.members.filter(is_erased=False)
    asked = members.playing() if kind == Consent.Kind.CONTACT_PERSON else members
    form = ConsentsForm(request, _("Who has agreed?"), {(member, kind): str(member) for member in asked})
    form.order_fields(["how", "given_on"])  # not below a long list of names
    back = "clubs:privacy" if kind in Consent.ASKED_OF_ALL else "games:club-page-settings"
    return _page(request, form, str(Consent.Kind(kind).label), reverse(back, args=[request.actor.club.slug]))


def _page(request: ClubRequest, form: ConsentsForm, title: str, back: str) -> HttpResponse:
    if form.is_valid():
        form.save()
        return redirect(back)
    return render(request, "clubs/privacy/consents.html", {"form": form, "title": title, "back": back})
