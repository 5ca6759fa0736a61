"""Where a one-time link leads: claiming a new server, or a role in a club."""

from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs import invitations
from clubs.access import open_to_all
from clubs.files.errors import UnreadableFileError
from clubs.forms import posted
from clubs.models import DEMO, Club, Role, User
from clubs.sign_up import AccountForm, ClubForm, JoiningForm
from games.demo.club import demo_club
from korttikerho.backups import recovery
from korttikerho.backups.club_file import LARGEST_UNPACKED, bring_in
from korttikerho.backups.forms import ClubFileForm
from korttikerho.backups.new_club_page import arrived
from korttikerho.backups.upgrading import opened


@open_to_all
@never_cache
def welcome(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = invitations.find(secret)
    if not invitation:
        return _used_up(request)
    known = _account_to_use(request, invitation.club)
    club_form = ClubForm(posted(request))
    account_form = JoiningForm(request) if invitation.club else AccountForm(posted(request))
    forms = [form for form, ready in ((club_form, invitation.club), (account_form, known)) if not ready]
    if request.method == "POST" and all(form.is_valid() for form in forms):
        with transaction.atomic():
            if not invitations.use_up(invitation):
                return _used_up(request)
            club = invitation.club or club_form.save()
            user = known or account_form.save(is_owner=not invitation.club)
            club.roles.get_or_create(user=user, defaults={"kind": invitation.kind})
            if invitation.kind == Role.Kind.ORGANISER:  # also one who was a scorer
                club.add_organiser(user)
        login(request, user)
        return redirect(club)
    context = {
        "forms": forms,
        "invited_to": invitation.club,
        "secret": secret,
        "invitation": invitation,
        "known": known,
        "offer": recovery.offer(),
    }
    return render(request, "korttikerho/welcome.html", context)


@open_to_all
@require_POST
def open_demo(request: HttpRequest, secret: str) -> HttpResponse:
    """Trying the demo spends the link, and leaves this browser a fresh one for its own club."""
    invitation = invitations.find(secret)
    with transaction.atomic():
        if not invitation or invitation.club or not invitations.use_up(invitation):
            return _used_up(request)
        club = demo_club()
        login(request, User.objects.get(username=DEMO))
        request.session["welcome_link"] = invitations.new_link()
    return redirect(club)


@open_to_all
@never_cache
def continue_from_file(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = invitations.find(secret)
    if not invitation or invitation.club:
        return _used_up(request)
    file_form, account_form = ClubFileForm(posted(request), request.FILES or None), AccountForm(posted(request))
    if file_form.is_valid() and account_form.is_valid():
        try:
            with opened(file_form.cleaned_data["file"], "club", LARGEST_UNPACKED) as backup, transaction.atomic():
                if not invitations.use_up(invitation):
                    return _used_up(request)
                user = account_form.save(is_owner=True)  # first, so that no old author takes the username
                club = bring_in(backup)
                club.add_organiser(user)
        except UnreadableFileError as error:
            file_form.add_error(None, str(error))
        else:
            login(request, user)
            return arrived(request, club)
    context = {"file_form": file_form, "account_form": account_form, "secret": secret}
    return render(request, "korttikerho/backups/continue.html", context)


def _account_to_use(request: HttpRequest, club: Club | None) -> User | None:
    """One account serves several clubs. Someone who is in this club already is lending their computer to another."""
    user = request.user
    if not club or not isinstance(user, User) or user.is_demo or club.roles.filter(user=user).exists():
        return None
    return user


def _used_up(request: HttpRequest) -> HttpResponse:
    return render(request, "korttikerho/link_used.html", status=404)
