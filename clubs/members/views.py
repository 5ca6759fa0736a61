"""The register: finding, adding, seeing and editing members."""

from collections.abc import Sequence
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs import hooks
from clubs.access import Actor, ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import posted
from clubs.lists.statuses import GONE
from clubs.members import register
from clubs.members.cards import Card, cards_of
from clubs.members.consents import consents_of
from clubs.members.duplicates import look_alikes
from clubs.members.locking import locked_after
from clubs.members.names_form import AddMembersForm
from clubs.members.person_form import PersonForm
from clubs.models import Member
from clubs.origin import lasting_origin

_PEOPLE_A_PAGE = 100
_MOST_NAMED = 5


def member_of(actor: Actor, public_id: UUID) -> Member:
    return get_object_or_404(actor.club.members.registered(), public_id=public_id)


@for_organisers
def members(request: ClubRequest) -> HttpResponse:
    everyone = request.actor.club.members.registered()
    counts = dict(everyone.order_by().values_list("status").annotate(Count("pk")))
    if not counts:
        return redirect("clubs:add-members", request.actor.club.slug)
    typed, shows_former = request.GET.get("q", "").replace("\0", ""), "former" in request.GET
    shows_visitors = "visitors" in request.GET
    if typed.strip():
        found = register.search(everyone, typed)
    elif shows_former or shows_visitors:
        found = everyone.filter(status__in=GONE if shows_former else [Member.Status.VISITOR])
    else:
        found = everyone.playing()
    page = Paginator(found, _PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "typed": typed,
        "shows_former": shows_former,
        "shows_visitors": shows_visitors,
        "page": page,
        "cards": cards_of(page),
        "counts": {status.name: counts.get(status, 0) for status in Member.Status},
        "has_former": any(status in counts for status in GONE),
        "has_links": lasting_origin(request),
        "is_new_club": not request.htmx and not hooks.play.latest_players(request.actor.club),
    }
    return render(request, "clubs/members/members.html" + ("#found" if request.htmx else ""), context)


@for_organisers
def add_members(request: ClubRequest) -> HttpResponse:
    form = AddMembersForm(request.actor.club, posted(request))
    if form.is_bound:
        with locked_after(request.actor.club, form.full_clean):
            added = form.save() if form.is_valid() else []
        if added:
            _tell_added(request, added)
            return redirect("clubs:members", request.actor.club.slug)
    return render(request, "clubs/members/add.html", {"form": form})


@for_organisers
def add_one(request: ClubRequest) -> HttpResponse:
    form, alike = PersonForm(Member(club=request.actor.club), posted(request)), []
    if form.is_valid():
        club = request.actor.club
        with locked_after(club, lambda: look_alikes(club, [form.person().name])[0]) as alike:
            # The count also stops a double click: the first press adds a namesake that the second has not seen.
            if str(len(alike)) == request.POST.get("alike_seen", "0"):
                messages.success(request, _("Added: %(names)s") % {"names": form.save()})
                return redirect(form.member)
    return render(request, "clubs/members/edit.html", {"form": form, "alike": alike})


@for_organisers
def member(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = member_of(request.actor, public_id)
    context = {
        "member": found,
        "card": Card(found),
        "games": hooks.play.games_of(found),
        "consents": consents_of(found),
        "has_links": lasting_origin(request) and found.is_current,
    }
    return render(request, "clubs/members/member.html", context)


@for_organisers
@edits
def edit(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = member_of(request.actor, public_id)
    form = PersonForm(found, posted(request))
    if form.is_valid():
        messages.success(request, _("Saved: %(name)s") % {"name": form.save()})
        if form.remark:
            messages.info(request, form.remark)
        return redirect(found)
    return render(request, "clubs/members/edit.html", {"form": form, "member": found})


def _tell_added(request: ClubRequest, added: Sequence[Member]) -> None:
    if len(added) > _MOST_NAMED:
        message = ngettext("%(count)s person is added.", "%(count)s people are added.", len(added)) % {
            "count": len(added)
        }
    else:
        message = _("Added: %(names)s") % {"names": ", ".join(map(str, added))}
    messages.success(request, message)
    found = zip(added, look_alikes(request.actor.club, [member.name for member in added]), strict=True)
    pairs = [(new, old) for new, alike in found for old in alike if old not in added and old.name != new.name]
    for new, old in pairs[:_MOST_NAMED]:
        message = _("%(new)s looks like %(known)s. If they are one person, merge them on either one’s page.")
        messages.warning(request, message % {"new": new, "known": old})
