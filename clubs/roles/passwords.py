"""A forgotten password, reset with no e-mail: another organiser hands over a one-time link."""

from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from clubs import invitations
from clubs.access import open_to_all
from clubs.forms import posted
from clubs.models import Club, Invitation, Role, User
from clubs.sign_up import PasswordForm


def may_reset(issuer: Role, user: User) -> bool:
    """The link opens the whole account, so the issuer must already lead every club that the account reaches."""
    clubs = Club.objects.filter(is_demo=False)
    reached = clubs if user.is_owner else clubs.filter(roles__user=user)
    is_colleague = issuer.is_organiser and not issuer.club.is_demo and issuer.club.roles.filter(user=user).exists()
    return is_colleague and not reached.exclude(pk__in=Club.led_by(issuer.user)).exists()


@open_to_all
@never_cache
def new_password(request: HttpRequest, secret: str) -> HttpResponse:
    link = invitations.find(secret, for_a_password=True)
    if not (link and link.user and link.issuer and may_reset(link.issuer, link.user)):
        return render(request, "korttikerho/link_used.html", status=404)
    form, user = PasswordForm(posted(request)), link.user
    if not form.is_valid():
        return render(request, "clubs/roles/new_password.html", {"form": form, "account": user})
    with transaction.atomic():
        Invitation.objects.filter(user=user).delete()
        user.set_password(form.cleaned_data["password"])
        user.save()
    login(request, user)
    return redirect(link.issuer.club)
