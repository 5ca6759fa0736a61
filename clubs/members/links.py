"""Giving members their personal links, and revoking them."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.members.cards import Card
from clubs.members.register import by_family_name, current_members
from clubs.members.views import member_of
from clubs.models import MemberLink
from clubs.origin import lasting_origin
from clubs.qr_codes import qr_code


@for_organisers
def link(request: ClubRequest, public_id: UUID) -> HttpResponse:
    member, origin = member_of(request.actor, public_id), lasting_origin(request)
    links = MemberLink.objects.filter(member=member)
    if "revoke" in request.POST:
        links.delete()
        messages.success(request, _("The link no longer works, also on a phone that has used it."))
    elif request.method == "POST" and origin:
        MemberLink.objects.get_or_create(member=member)
    else:
        found = links.first()
        address = origin + found.get_absolute_url() if origin and found else None
        context = {"member": member, "card": Card(member), "origin": origin, "address": address}
        return render(request, "clubs/members/link.html", context | {"qr_code": address and qr_code(address)})
    return redirect(request.path)


@for_organisers
def all_links(request: ClubRequest) -> HttpResponse:
    origin, members = lasting_origin(request), by_family_name(current_members(request.actor.club))
    links = {link.member_id: link for link in MemberLink.objects.filter(member__club=request.actor.club)}
    if request.method == "POST" and origin:
        missing = [MemberLink(member=member) for member in members if member.pk not in links]
        MemberLink.objects.bulk_create(missing, ignore_conflicts=True)
        return redirect(request.path)
    addresses = [
        (member, origin + links[member.pk].get_absolute_url()) for member in members if origin and member.pk in links
    ]
    context = {
        "origin": origin,
        "slips": [(member, address, qr_code(address)) for member, address in addresses],
        "missing": len(members) - len(addresses),
    }
    return render(request, "clubs/members/links.html", context)
