"""Choosing two entries that are one person, and seeing what merging them would do."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs import hooks
from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits, opened_on_input, sent_opened_on
from clubs.lists.describing import describe
from clubs.members import consents, duplicates, register
from clubs.members.cards import Phone
from clubs.members.views import member_of
from clubs.models import Consent

_MOST_PAIRS = 100
_MOST_FOUND = 30


@for_organisers
def likely(request: ClubRequest) -> HttpResponse:
    return render(
        request, "clubs/members/duplicates.html", {"pairs": duplicates.likely_pairs(request.actor.club)[:_MOST_PAIRS]}
    )


@for_organisers
def choose(request: ClubRequest, public_id: UUID) -> HttpResponse:
    member, typed = member_of(request.actor, public_id), request.GET.get("q", "").replace("\0", "")
    if typed.strip():
        found = list(register.search(request.actor.club.members.registered(), typed)[:_MOST_FOUND])
    else:
        (found,) = duplicates.look_alikes(request.actor.club, [member.full_name])
    context = {"member": member, "typed": typed, "others": [other for other in found if other != member]}
    return render(request, "clubs/members/merge_with.html" + ("#found" if request.htmx else ""), context)


@for_organisers
@edits
def merge(request: ClubRequest, public_id: UUID, other_id: UUID) -> HttpResponse:
    kept, duplicate = member_of(request.actor, public_id), member_of(request.actor, other_id)
    if kept == duplicate:
        raise Http404
    met_on = hooks.play.sat_together(kept, duplicate)
    after = describe(person := duplicates.merged(kept, duplicate))
    lost = [
        (label, value)
        for member in (kept, duplicate)
        for label, value in describe(register.person_of(member)).items()
        if not all(part in after.get(label, "") for part in value.split(", "))
    ]
    agreed = consents.after_merging(duplicate, kept)
    public_phones = person.phones[:1] if Consent.Kind.CONTACT_PERSON in agreed else ()
    told = {"lost": [value for _label, value in lost], "shared": [*agreed, *public_phones]}
    if request.method == "POST" and not met_on:
        seen = sent_opened_on(request.POST)
        if seen is None or all(set(values) <= set(seen.get(name, ())) for name, values in told.items()):
            duplicates.merge(kept, duplicate)
            messages.success(request, _("They are now one person."))
            return redirect(kept)
        messages.error(request, _("Their details changed meanwhile. Check what is below, and merge again."))
    games = [hooks.play.games_of(member) for member in (kept, duplicate)]
    context = {
        "kept": kept,
        "duplicate": duplicate,
        "met_on": met_on,
        "after": after,
        "lost": lost,
        "agreed": agreed,
        "public_phones": [Phone(number) for number in public_phones],
        "opened_on": opened_on_input(told),
        "games": [*games, sum(games)],
    }
    return render(request, "clubs/members/merge.html", context)
