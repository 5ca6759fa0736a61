"""What a member finds by their personal link, beside the results."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from clubs.access import ClubRequest, for_members, open_to_all
from clubs.access.readers import let_in, link_ended, live_link
from clubs.editing import EditForm, edits
from clubs.forms import posted
from clubs.members import consents
from clubs.members.cards import Card, cards_of
from clubs.members.person_form import PersonForm
from clubs.members.personal_data import data_file
from clubs.models import Consent, Details, Member


class OwnConsentsForm(EditForm):
    def __init__(self, member: Member, data: QueryDict | None) -> None:
        # A box that is sent at all is ticked, whatever its value.
        super().__init__(data and data.copy())
        self._member = member
        for kind, consent in consents.consents_of(member):
            self.fields[kind] = forms.BooleanField(label=kind.label, initial=bool(consent), required=False)
            if data and kind in data:
                self.data[kind] = "on"  # type: ignore[index]

    def save(self) -> None:
        today = self._member.club.calendar_date()
        for kind, is_given in self.cleaned_data.items():
            if is_given:
                consents.give(self._member, kind, how=Consent.How.OWN_LINK, given_on=today)
            else:
                consents.withdraw(self._member, kind)


@open_to_all
@never_cache
def by_link(request: HttpRequest, secret: str) -> HttpResponseBase:
    if not (link := live_link(secret=secret)):
        return link_ended(request)
    let_in(request, link)
    return _to_own_page(link.member)


@for_members
def own_page(request: ClubRequest, member: Member) -> HttpResponseBase:
    return data_file(member, None) if "data" in request.POST else _with_consents(request, member)


@edits
def _with_consents(request: ClubRequest, member: Member) -> HttpResponse:
    form = OwnConsentsForm(member, posted(request))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your choices are saved."))
        return _to_own_page(member)
    return render(request, "clubs/own/page.html", {"member": member, "card": Card(member), "form": form})


@for_members
@edits
def edit(request: ClubRequest, member: Member) -> HttpResponse:
    member.refresh_from_db()  # it was found before the lock was taken
    form = PersonForm(member, posted(request), by_the_member=True)
    if form.is_valid():
        Details.objects.filter(member=form.save()).update(self_edited_on=request.actor.club.calendar_date())
        messages.success(request, _("The changes are saved."))
        return _to_own_page(member)
    return render(request, "clubs/members/edit.html", {"form": form, "member": member})


@for_members
def others(request: ClubRequest, member: Member) -> HttpResponse:
    """Only between two who have both agreed."""
    sharing = list(request.actor.club.members.registered().playing().agreeing_to(Consent.Kind.CONTACTS))
    shares = member in sharing
    cards = cards_of(other for other in sharing if shares and other != member)
    return render(request, "clubs/own/others.html", {"shares": shares, "cards": cards})


def _to_own_page(member: Member) -> HttpResponse:
    return redirect(reverse("clubs:own-page", args=[member.club.slug], query={"member": str(member.public_id)}))
