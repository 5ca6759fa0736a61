"""Knowing an erased person again in an old list, by nothing that tells who they were."""

from datetime import date, timedelta

from django.utils.translation import gettext as _

from clubs.files.dates import written
from clubs.lists.person import Person
from clubs.lists.problems import Problem
from clubs.look_alikes import name_key
from clubs.members import register
from clubs.members.history import stamp
from clubs.models import Club, JournalEntry, Member

_WARNED_FOR = timedelta(days=730)


def name_stamps(member: Member) -> list[str]:
    """Of the names alone, so that no guessing can find a contact or a date. Each fits thousands of names."""
    return sorted({stamp(name_key(name)) for name in {*register.names_of(member), member.everyday_name}})


class Erased:
    def __init__(self, club: Club) -> None:
        entries = list(JournalEntry.objects.filter(club=club, kind=JournalEntry.Kind.PERSON_ERASED))
        self._ids = {public_id for entry in entries for public_id in entry.subjects}
        self._stamps = {name_stamp for entry in entries for name_stamp in entry.name_stamps}
        self._unstamped_on = [club.calendar_date(entry.created_at) for entry in entries if not entry.name_stamps]

    def includes(self, person: Person) -> bool:
        """For certain, by the id in an export."""
        return str(person.public_id) in self._ids

    def may_be(self, name: str) -> bool:
        return bool(self._stamps) and stamp(name_key(name)) in self._stamps

    def unknown(self, today: date) -> list[Problem]:
        """A warning, if an earlier release erased someone and so left no stamp."""
        if not (days := [day for day in self._unstamped_on if today - day < _WARNED_FOR]):
            return []
        message = _("Someone was erased on %(day)s, and cannot be recognised. Check that the list does not add them.")
        return [Problem(None, message % {"day": written(max(days))})]
