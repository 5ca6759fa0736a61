"""The list of one's clubs, and adding a club to the server."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs import invitations, names
from clubs.access import SignedInRequest, for_the_owner, signed_in
from clubs.forms import posted
from clubs.models import Club, Invitation
from clubs.origin import lasting_origin
from clubs.sign_up import ClubForm
from games.demo.club import demo_club


@signed_in
def clubs(request: SignedInRequest) -> HttpResponse:
    own_clubs = sorted(Club.objects.filter(roles__user=request.user), key=lambda club: names.sort_key(club.name))
    context = {
        "clubs": [club for club in own_clubs if not club.is_removed],
        "removed": Club.led_by(request.user).filter(is_removed=True),
        "has_demo": any(club.is_demo for club in own_clubs),
        "leaderless": _leaderless(request),
    }
    return render(request, "korttikerho/clubs.html", context)


@signed_in
@require_POST
def invite_again(request: SignedInRequest) -> HttpResponse:
    return _leaders_link(
        request, get_object_or_404(_leaderless(request), slug=request.POST.get("invite", "").replace("\0", ""))
    )


@for_the_owner
def new_club(request: SignedInRequest) -> HttpResponse:
    form = ClubForm(posted(request))
    in_use = Club.objects.filter(is_removed=False)
    if form.is_valid() and in_use.filter(roles__user=request.user, name=form.cleaned_data["name"]).exists():
        form.add_error("name", _("You already have a club of this name."))
    if form.is_valid() and "invite" in request.POST and lasting_origin(request):
        waiting = in_use.filter(roles=None, name=form.cleaned_data["name"]).first()
        return _leaders_link(request, waiting or form.save())
    if form.is_valid():
        with transaction.atomic():
            club = form.save()
            club.add_organiser(request.user)
        return redirect(club)
    return render(request, "korttikerho/new_club.html", {"form": form, "may_invite": lasting_origin(request)})


@for_the_owner
@require_POST
def practise(request: SignedInRequest) -> HttpResponse:
    with transaction.atomic():
        club = demo_club()
        club.add_organiser(request.user)
    return redirect(club)


def _leaderless(request: SignedInRequest) -> QuerySet[Club]:
    may_invite = request.user.is_owner and lasting_origin(request)
    return Club.objects.filter(roles=None, is_removed=False) if may_invite else Club.objects.none()


def _leaders_link(request: HttpRequest, club: Club) -> HttpResponse:
    """Any earlier one stops working, in case it went to the wrong person."""
    Invitation.objects.filter(club=club).delete()
    address = f"{lasting_origin(request)}{invitations.new_link(club)}"
    return render(request, "korttikerho/leaders_link.html", {"invited_to": club, "address": address})
