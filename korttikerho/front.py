"""The server's front page, signing in and out, and adding a club to it."""

from django.contrib.auth.views import LogoutView
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs import accounts, invitations, names
from clubs.access import SignedInRequest, open_to_all, signed_in
from clubs.access.readers import linked_clubs
from clubs.forms import posted
from clubs.models import Club, Invitation, Role, User
from clubs.origin import lasting_origin
from clubs.sign_up import ClubForm
from games.access.passes import club_of_pass, live_pass, take_pass
from games.demo.club import demo_club
from korttikerho.backups import copies, recovery


@open_to_all
def front(request: HttpRequest) -> HttpResponse:
    """Shows nothing itself."""
    if not isinstance(request.user, User):
        slug = club_of_pass(request)
        if slug and live_pass(request, slug):
            return redirect("games:table", slug)
        return redirect("games:league", linked[-1]) if (linked := linked_clubs(request)) else redirect("sign-in")
    own = Club.objects.filter(roles__user=request.user, is_demo=request.user.is_demo, is_removed=False)
    return redirect(own[0]) if len(own) == 1 else redirect("clubs")


@open_to_all
def sign_in(request: HttpRequest) -> HttpResponseBase:
    """Every bookmark leads here when the database has gone missing, and then no password would do."""
    if request.method == "GET" and copies.may_choose(request) and recovery.offer():
        return redirect("recover")
    return accounts.sign_in(request)


@open_to_all
def sign_out(request: HttpRequest) -> HttpResponseBase:
    """Of everything that this browser was let into."""
    response = LogoutView.as_view()(request)
    if request.method == "POST":
        take_pass(response)
    return response


@signed_in
def clubs(request: SignedInRequest) -> HttpResponse:
    own = sorted(Club.objects.filter(roles__user=request.user), key=lambda club: names.sort_key(club.name))
    context = {
        "clubs": [club for club in own if not club.is_removed],
        "removed": Club.objects.filter(is_removed=True, roles__user=request.user, roles__kind=Role.Kind.ORGANISER),
        "has_demo": any(club.is_demo for club in own),
        "leaderless": _leaderless(request),
    }
    return render(request, "korttikerho/clubs.html", context)


@signed_in
@require_POST
def invite_again(request: SignedInRequest) -> HttpResponse:
    return _leaders_link(
        request, get_object_or_404(_leaderless(request), slug=request.POST.get("invite", "").replace("\0", ""))
    )


@signed_in
def new_club(request: SignedInRequest) -> HttpResponse:
    if not request.user.is_owner:
        raise PermissionDenied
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


@signed_in
@require_POST
def practise(request: SignedInRequest) -> HttpResponse:
    if not request.user.is_owner:
        raise PermissionDenied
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
