"""What a member finds by their personal link, beside the results."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from clubs.access import ClubRequest, for_members, open_to_all
from clubs.access.readers import let_in, link_ended, live_link
from clubs.forms import posted
from clubs.members import consents
from clubs.members.cards import Card, cards_of
from clubs.members.person_form import PersonForm
from clubs.members.personal_data import data_file
from clubs.models import Consent, Details, Member


@open_to_all
@never_cache
def by_link(request: HttpRequest, secret: str) -> HttpResponseBase:
    if not (link := live_link(secret=secret)):
        return link_ended(request)
    let_in(request, link)
    return redirect("clubs:own-page", link.member.club.slug)


@for_members
def own_page(request: ClubRequest, member: Member) -> HttpResponse:
    if "data" in request.POST:
        return data_file(member, None)
    if request.method == "POST":
        with transaction.atomic():
            request.actor.club.lock()
            for kind in Consent.Kind:
                if kind in request.POST:
                    consents.give(member, kind, how=Consent.How.OWN_LINK, given_on=request.actor.club.calendar_date())
                else:
                    consents.withdraw(member, kind)
        messages.success(request, _("Your choices are saved."))
        return redirect(request.path)
    return render(
        request,
        "clubs/own/page.html",
        {"member": member, "card": Card(member), "consents": consents.consents_of(member)},
    )


@for_members
@transaction.atomic
def edit(request: ClubRequest, member: Member) -> HttpResponse:
    form = PersonForm(member, posted(request), by_the_member=True)
    if form.is_valid():
        Details.objects.filter(member=form.save()).update(self_edited_on=request.actor.club.calendar_date())
        messages.success(request, _("The changes are saved."))
        return redirect("clubs:own-page", request.actor.club.slug)
    return render(request, "clubs/members/edit.html", {"form": form, "member": member})


@for_members
def others(request: ClubRequest, member: Member) -> HttpResponse:
    """Only between two who have both agreed."""
    agreed = Consent.objects.in_force(Consent.Kind.CONTACTS).values("member")
    sharing = list(request.actor.club.members.registered().playing().filter(pk__in=agreed))
    shares = member in sharing
    cards = cards_of(own for own in sharing if shares and own != member)
    return render(request, "clubs/own/others.html", {"shares": shares, "cards": cards})
