"""Writing an import to the register, and taking it back. Each function expects to run inside a transaction."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Model
from django.utils import timezone

from clubs.files.dates import PartialDate
from clubs.imports.matching import Entry, outcome
from clubs.lists.fields import DATE_FIELDS
from clubs.lists.person import Person
from clubs.members import register
from clubs.models import Club, Details, ImportedPerson, Member, MemberImport, User

UNDOABLE_FOR = timedelta(days=30)
_A_BATCH = 500


class Change(NamedTuple):
    entry: Entry
    before: Person | None  # None for someone new
    after: Person


def changes_by(club: Club, entries: Iterable[Entry]) -> list[Change]:
    today = club.calendar_date()
    every = (
        Change(own, register.person_of(own.member) if own.member else None, outcome(own.person, own.member, today))
        for own in entries
    )
    return [change for change in every if change.before != change.after]


def save(club: Club, changes: Sequence[Change], author: User | None) -> None:
    forget_old(club)
    wanted = [change.after.public_id for change in changes if not change.before and change.after.public_id]
    used = set(Member.objects.filter(public_id__in=wanted).values_list("public_id", flat=True))
    written = []
    for entry, _before, after in changes:
        member = entry.member or Member(club=club)
        if not entry.member and after.public_id and after.public_id not in used:  # so that addresses survive a move
            member.public_id = after.public_id
            used.add(after.public_id)
        written.append((member, after))
    _write(club, written)
    record = MemberImport.objects.create(club=club, author=author)
    ImportedPerson.objects.bulk_create(
        ImportedPerson(of=record, member=member, changes=_differences(change.before, change.after))
        if change.before
        else ImportedPerson(of=record, member=member, digest=_digest(register.person_of(member)))
        for (member, _), change in zip(written, changes, strict=True)
    )


def undo(record: MemberImport) -> int:
    """What has been edited since stays as it is. Returns how many of the new people stay."""
    members = record.club.members.registered().in_bulk(record.people.values_list("member", flat=True))
    unedited, restored = [], []
    for pk, changes, digest in record.people.values_list("member", "changes", "digest"):
        now = register.person_of(members[pk])
        if changes is not None:
            olds = {
                name: _read(name, old) for name, (old, new) in changes.items() if getattr(now, name) == _read(name, new)
            }
            restored.append((members[pk], replace(now, **olds)))
        elif digest == _digest(now):
            unedited.append(pk)
    _write(record.club, restored, remember_names=False)
    removed = register.remove_if_unused(Member.objects.filter(pk__in=unedited))
    record.delete()
    return len(members) - len(restored) - removed


def forget_old(club: Club) -> None:
    MemberImport.objects.filter(club=club, created_at__lt=timezone.now() - UNDOABLE_FOR).delete()


def _write(club: Club, people: Sequence[tuple[Member, Person]], *, remember_names: bool = True) -> None:
    """In bulk, with what `Member.save` would do."""
    taken = defaultdict(set)
    for own in club.members.all():
        taken[own.name.casefold()].add(own.namesake)
    details = []
    for member, person in people:
        earlier_name = member.name if member.pk else None
        details.append(register.fill(member, person, remember_name=remember_names))
        member.derive_fields()
        if member.name != earlier_name:
            member.number_among(taken[member.name.casefold()])
            taken[member.name.casefold()].add(member.namesake)
    known = [member for member, _ in people if member.pk]
    Member.objects.bulk_create([member for member, _ in people if not member.pk], _A_BATCH)
    _upsert(Member, known)
    _upsert(Details, details)


def _upsert(model: Any, rows: Sequence[Model]) -> None:
    """Several times quicker than `bulk_update`."""
    others = [field.name for field in model._meta.concrete_fields if not field.primary_key]
    model.objects.bulk_create(rows, _A_BATCH, update_conflicts=True, unique_fields=["pk"], update_fields=others)


def _digest(person: Person) -> str:
    return hashlib.sha256(
        json.dumps([getattr(person, field.name) for field in fields(Person)], default=str).encode()
    ).hexdigest()


def _differences(before: Person, after: Person) -> dict[str, list[object]]:
    pairs = {field.name: [getattr(before, field.name), getattr(after, field.name)] for field in fields(Person)}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def _read(name: str, stored: Any) -> Any:
    """JSON has made lists of tuples and dates."""
    if not isinstance(stored, list):
        return stored
    return PartialDate(*stored) if name in DATE_FIELDS else tuple(stored)
