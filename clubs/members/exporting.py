"""The register as a file. Each export is entered in the journal."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.files.downloads import download
from clubs.lists import writing
from clubs.members import register
from clubs.models import Club, JournalEntry, User

_ENTRIES_SHOWN = 50


def exported(club: Club, format: str, author: User | None) -> bytes:
    people = register.everyone(club)
    content = writing.export(people, format)
    kind = JournalEntry.Kind.REGISTER_EXPORTED
    JournalEntry.objects.create(club=club, kind=kind, format=format, people=len(people), author=author)
    return content


@for_organisers
def export(request: ClubRequest) -> HttpResponse:
    if (format := request.POST.get("format")) in writing.FORMATS:
        name = f"{slugify(_('Members'))}-{request.actor.club.slug}-{request.actor.club.calendar_date()}.{format}"
        return download(name, exported(request.actor.club, str(format), request.actor.author))
    journal = JournalEntry.objects.filter(club=request.actor.club).select_related("author").order_by("-pk")
    return render(request, "clubs/members/export.html", {"journal": journal[:_ENTRIES_SHOWN]})
