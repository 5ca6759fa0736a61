"""An erased person must not come back with an old backup.

So erasures are also listed beside the database, where no restore reaches. The list has ids, times and stamps.
"""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from clubs.members.erased import name_stamps
from clubs.members.register import ids_of
from clubs.models import Club, JournalEntry, Member, Role, User
from clubs.privacy import erasing
from korttikerho.data_folder import data_folder, make_data_folder

_LIST = "erasures.jsonl"
ERASED = JournalEntry.Kind.PERSON_ERASED


class Erasure(NamedTuple):
    """All by public id."""

    club: str
    subjects: list[str]
    at: str
    author: str | None
    logins: list[str]  # closed with the person
    name_stamps: Sequence[str] = ()

    @classmethod
    def of(cls, entry: JournalEntry, logins: Sequence[User] = ()) -> "Erasure":
        author = str(entry.author.public_id) if entry.author else None
        closed = [str(user.public_id) for user in logins]
        at = entry.created_at.isoformat()
        return cls(str(entry.club.public_id), entry.subjects, at, author, closed, entry.name_stamps)


def on_person_erased(entry: JournalEntry, logins: Sequence[User], **signal: Any) -> None:
    _remember([Erasure.of(entry, logins)])


def remember_the_journal() -> None:
    """It also has the erasures that came in a file, or were made by a process with another data folder."""
    _remember(in_the_journal())


def in_the_journal() -> list[Erasure]:
    return list(map(Erasure.of, JournalEntry.objects.filter(kind=ERASED).select_related("club", "author")))


def remembered() -> list[Erasure]:
    path, erasures = data_folder() / _LIST, []
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValueError, TypeError):  # blank, or cut short by a power cut
            erasures.append(Erasure(**json.loads(line)))
    return erasures


def apply_again(erasures: Sequence[Erasure], authors: Sequence[User] = ()) -> int:
    """Returns how many people had come back. The `authors` of a club's file have only their usernames to go by."""
    clubs = {str(club.public_id): club for club in Club.objects.all()}
    present = (
        {one for member in Member.objects.registered().iterator() for one in ids_of(member)} if erasures else set()
    )
    return sum(_apply(erasure, clubs[erasure.club], authors, present) for erasure in erasures if erasure.club in clubs)


def _apply(erasure: Erasure, club: Club, authors: Sequence[User], present: set[str]) -> int:
    journal, at = JournalEntry.objects.filter(club=club, kind=ERASED), datetime.fromisoformat(erasure.at)
    is_entered = journal.filter(created_at=at).exists()
    if is_entered and present.isdisjoint(erasure.subjects):  # the file was made after it
        return 0
    # More than one, if they were merged after the file was made.
    returned = [member for member in club.members.registered() if set(ids_of(member)) & set(erasure.subjects)]
    logins = list(Role.objects.filter(club=club, user__public_id__in=erasure.logins))
    stamps = sorted({*erasure.name_stamps, *(stamp for member in returned for stamp in name_stamps(member))})
    for member in returned:
        for namesake in erasing.named_after(member, authors if erasure.logins else ()):
            erasing.close_login(namesake)
        erasing.remove_traces(club.members.registered().get(pk=member.pk), logins)
    author = User.objects.filter(public_id=erasure.author).first() if erasure.author else None
    if not is_entered:
        JournalEntry.objects.create(
            club=club, kind=ERASED, subjects=erasure.subjects, name_stamps=stamps, author=author, created_at=at
        )
    return len(returned)


def _remember(erasures: Iterable[Erasure]) -> None:
    known = {(erasure.club, erasure.at) for erasure in remembered()}
    new = [erasure for erasure in erasures if (erasure.club, erasure.at) not in known]
    if not new:
        return
    with (make_data_folder() / _LIST).open("a", encoding="utf-8") as file:
        # The line break comes first, since the last line may have been cut short.
        file.write("".join(f"\n{json.dumps(erasure._asdict())}" for erasure in new))
        file.flush()
        os.fsync(file.fileno())
