from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from clubs import invitations
from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.models import Invitation, Role
from clubs.origin import lasting_origin
from clubs.qr_codes import qr_code
from clubs.roles.passwords import may_reset


@for_organisers
def roles(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    waiting = invitations.live().filter(club=club).exclude(issuer=None).select_related("issuer__user", "user")
    if (kind := request.POST.get("invite")) in Role.Kind.values:
        return _hand_over(
            request, invitations.new_link(club, kind=kind, issuer=_own_role(request)), kind=Role.Kind(kind)
        )
    if "revoke" in request.POST:
        waiting.filter(secret_hash=request.POST["revoke"].replace("\0", "")).delete()
        messages.success(request, _("The link no longer works."))
        return redirect(request.path)
    context = {"roles": club.roles.select_related("user").order_by("kind", "pk"), "waiting": waiting.order_by("pk")}
    return render(request, "clubs/roles/roles.html", context)


@for_organisers
@edits
def role(request: ClubRequest, public_id: UUID) -> HttpResponse:
    club, own_role = request.actor.club, _own_role(request)
    found = get_object_or_404(club.roles.select_related("user"), user__public_id=public_id)
    is_last = found.is_organiser and not club.roles.filter(kind=Role.Kind.ORGANISER).exclude(pk=found.pk).exists()
    can_reset, kind = may_reset(own_role, found.user), request.POST.get("kind")
    if "password" in request.POST and can_reset:
        return _hand_over(request, invitations.new_link(club, user=found.user, issuer=own_role), account=found.user)
    if is_last or not ("remove" in request.POST or kind in Role.Kind.values):
        return render(request, "clubs/roles/role.html", {"role": found, "is_last": is_last, "can_reset": can_reset})
    if kind in Role.Kind.values:
        club.roles.filter(pk=found.pk).update(kind=kind)
        if kind != Role.Kind.ORGANISER:
            Invitation.objects.filter(issuer=found).delete()
    else:
        club.roles.filter(pk=found.pk).delete()
    messages.success(request, _("The changes are saved."))
    return redirect("front") if found == own_role else redirect("clubs:roles", club.slug)


def _own_role(request: ClubRequest) -> Role:
    return get_object_or_404(request.actor.club.roles, user=request.user, kind=Role.Kind.ORGANISER)


def _hand_over(request: ClubRequest, path: str, **about: object) -> HttpResponse:
    """Shown this once, since only its hash is kept. On a laptop it is opened there and then."""
    origin = lasting_origin(request)
    address = origin and origin + path
    context = {"path": path, "address": address, "qr_code": address and qr_code(address), **about}
    return render(request, "clubs/roles/link.html", context)
