"""Everything that a club has on one person, as a file for them."""

import json

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse
from django.utils.text import slugify

from clubs import hooks
from clubs.files.downloads import download
from clubs.lists import writing
from clubs.members import register
from clubs.models import JournalEntry, Member, User


def data_file(member: Member, author: User | None) -> HttpResponse:
    """By a personal link, with no `author`, it lacks the organisers' notes: those may tell of other people too."""
    person = register.person_of(member)
    (details,) = json.loads(writing.export([person], "json"))
    if not author:
        del details["notes"]
    data = {
        "club": member.club.name,
        "person": details | {"former_names": register.details_of(member).former_names},
        "consents": list(member.consents.order_by("pk").values("kind", "how", "given_on", "withdrawn_at")),
        **hooks.play.data_of(member),
    }
    note_export(member, "json", author)
    content = json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
    return download(f"{slugify(member.full_name) or member.public_id}.json", content.encode())


def note_export(member: Member, format: str, author: User | None) -> None:
    kind = JournalEntry.Kind.PERSON_EXPORTED
    JournalEntry.objects.create(
        club=member.club, kind=kind, format=format, subjects=register.ids_of(member), author=author
    )
