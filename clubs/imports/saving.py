"""Writing an import to the register, and taking it back. What writes expects to hold the club's lock."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Model
from django.utils import timezone

from clubs.files.dates import PartialDate
from clubs.lists.fields import DATE_FIELDS
from clubs.lists.person import Person
from clubs.long_lists import among
from clubs.members import history, register
from clubs.models import Club, Details, ImportedPerson, Member, MemberImport, User
from clubs.names import caseless

UNDOABLE_FOR = timedelta(days=30)
_A_BATCH = 500
_RECORD = "record"  # among a member's changes: what was known of their edits


class Change(NamedTuple):
    member: Member | None  # None for someone new, and so is `before`
    before: Person | None
    after: Person


class Import:
    """Makes the rows ready at once, so that `save` has only to write them."""

    def __init__(self, club: Club, changes: Sequence[Change]) -> None:
        self._club = club
        self.added = sum(not change.member for change in changes)
        self.changed = len(changes) - self.added
        self._members = [change.member or Member(club=club) for change in changes]
        used = _ids_in_use([change.after.public_id for change in changes if not change.member])
        self._for_undoing = []
        earlier_names = [member.name if member.pk else None for member in self._members]
        for member, (_, before, after) in zip(self._members, changes, strict=True):
            if not before and after.public_id and after.public_id not in used:  # so that addresses survive a move
                member.public_id = after.public_id
                used.add(after.public_id)
            record = _record_of(member)
            register.fill(member, after, by_list=True)
            member.derive_fields()
            self._for_undoing.append(
                {"changes": _differences(before, after) | {_RECORD: [record, _record_of(member)]}}
                if before
                else {"digest": _digest(register.person_of(member))}
            )
        _number_namesakes(club, self._members, earlier_names)

    def save(self, author: User | None) -> None:
        if self._members:
            _write(self._members)
            record = MemberImport.objects.create(club=self._club, author=author)
            ImportedPerson.objects.bulk_create(
                ImportedPerson(of=record, member_id=member.pk, **undoing)
                for member, undoing in zip(self._members, self._for_undoing, strict=True)
            )


def undo(record: MemberImport) -> int:
    """What has been edited since stays as it is. Returns how many of the new people stay."""
    members = record.club.members.registered().filter(pk__in=record.people.values("member")).in_bulk()
    unedited, restored, earlier_names = [], [], []
    for pk, changes, digest in record.people.values_list("member", "changes", "digest"):
        if changes is not None:
            restored.append(members[pk])
            earlier_names.append(members[pk].name)
            _take_back(members[pk], changes)
        elif digest == _digest(register.person_of(members[pk])):
            unedited.append(pk)
    _number_namesakes(record.club, restored, earlier_names)
    _write(restored)
    removed = register.remove_if_unused(Member.objects.filter(pk__in=among(unedited)))
    record.delete()
    return len(members) - len(restored) - removed


def forget_old() -> None:
    """What an import replaced is personal data, and is kept only for undoing."""
    old = MemberImport.objects.filter(created_at__lt=timezone.now() - UNDOABLE_FOR)
    if old.exists():  # even deleting nothing would wait for other writers
        old.delete()


def _take_back(member: Member, changes: dict[str, Any]) -> None:
    """If nothing has happened since, the import is forgotten, so that the same list can be brought in again."""
    now, (earlier_record, left_record) = register.person_of(member), changes.pop(_RECORD, (None, None))
    is_as_left = _record_of(member) == left_record
    olds = {name: _read(name, old) for name, (old, new) in changes.items() if getattr(now, name) == _read(name, new)}
    details = register.fill(member, replace(now, **olds), remember_name=False)
    member.derive_fields()
    if is_as_left:
        details.edited, details.replaced = earlier_record


def _record_of(member: Member) -> list[object]:
    details = register.details_of(member)
    return [details.edited, details.replaced]


def _ids_in_use(wanted: Sequence[UUID | None]) -> set[UUID]:
    return set(Member.objects.only("public_id").in_bulk(list(filter(None, wanted)), field_name="public_id"))


def _number_namesakes(club: Club, members: Sequence[Member], earlier_names: Sequence[str | None]) -> None:
    """As `Member.save` would."""
    renamed = [member for member, earlier in zip(members, earlier_names, strict=True) if member.name != earlier]
    taken = defaultdict(set)
    for stored in club.members.all() if renamed else ():
        taken[caseless(stored.name)].add(stored.namesake)
    for member in renamed:
        member.number_among(taken[caseless(member.name)])
        taken[caseless(member.name)].add(member.namesake)


def _write(members: Sequence[Member]) -> None:
    known, details = [member for member in members if member.pk], [member.details for member in members]
    Member.objects.bulk_create([member for member in members if not member.pk], _A_BATCH)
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
    return {name: [getattr(before, name), getattr(after, name)] for name in history.differing(before, after)}


def _read(name: str, stored: Any) -> Any:
    """JSON has made lists of tuples and dates."""
    if not isinstance(stored, list):
        return stored
    return PartialDate(*stored) if name in DATE_FIELDS else tuple(stored)
