from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import RestrictedError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.forms import posted
from clubs.members.forms import AddMembersForm, MemberForm


@for_organisers
def members(request: ClubRequest) -> HttpResponse:
    form = AddMembersForm(request.club, posted(request))
    if form.is_bound:
        with transaction.atomic():
            request.club.lock()
            if form.is_valid():
                messages.success(request, _("Added: %(names)s") % {"names": ", ".join(map(str, form.save()))})
                return redirect("clubs:members", request.club.slug)
    return render(request, "clubs/members.html", {"form": form, "members": request.club.members.all()})


@for_organisers
def member(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = get_object_or_404(request.club.members, public_id=public_id)
    name = found.name
    form = MemberForm(posted(request), instance=found)
    if form.is_valid():
        messages.success(request, _("Saved: %(name)s") % {"name": form.save()})
        return redirect("clubs:members", request.club.slug)
    return render(request, "clubs/member.html", {"form": form, "member": found, "name": name})


@for_organisers
@require_POST
def remove(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = get_object_or_404(request.club.members, public_id=public_id)
    try:
        found.delete()
    except RestrictedError:
        message = _("%(name)s has played, so stays in the results. Choose “Has left” instead.")
        messages.error(request, message % {"name": found})
        return redirect("clubs:member", request.club.slug, public_id)
    messages.success(request, _("Removed: %(name)s") % {"name": found})
    return redirect("clubs:members", request.club.slug)
