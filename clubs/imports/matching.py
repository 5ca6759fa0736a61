"""Which rows of a list are people whom the register has already."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from typing import Any

from django.utils.translation import gettext as _

from clubs import names
from clubs.imports.namesakes import Namesakes, paired
from clubs.lists.person import Person
from clubs.lists.reading import Problem, Reading
from clubs.look_alikes import NameIndex, name_key
from clubs.members import register
from clubs.models import Club, JournalEntry, Member


@dataclass
class Entry:
    """One person of the list."""

    row: int
    person: Person
    member: Member | None = None  # None for someone new
    alike: Sequence[Member] = field(default_factory=list)  # who it may be, where that is not certain


def outcome(listed: Person, member: Member | None, today: date) -> Person:
    """The member after an import of this row, or the new one."""
    stored = register.person_of(member) if member else Person()
    listed = replace(listed, status=listed.status or _implied_status(listed, stored, today))
    if not member:
        return listed
    is_known = name_key(listed.name) in map(name_key, register.names_of(member))
    is_new_name = listed.public_id == stored.public_id or names.may_mean(stored.name, listed.name)
    if is_known or not is_new_name:  # a nickname or a slip must not replace the name
        listed = replace(listed, given_name="", family_name="")
    # One number for one is a change of number. A shorter list may only have had no room for the others.
    changed: dict[str, Any] = {
        name: new for name in ("phones", "emails") if len(new := getattr(listed, name)) >= len(getattr(stored, name))
    }
    return replace(register.overlaid(stored, listed), **changed)


def _implied_status(listed: Person, stored: Person, today: date) -> str:
    """A day of leaving that is news makes a former member, and otherwise being on the list makes a guest a member."""
    left = listed.left
    is_news = left and (not stored.left or register.dates_differ(left, stored.left))
    if left and is_news and tuple(part or 0 for part in left) <= (today.year, today.month, today.day):
        return "" if stored.status == Member.Status.DECEASED else Member.Status.LEFT
    return Member.Status.MEMBER if stored.status in ("", Member.Status.GUEST) else ""


class Matching:
    """Each member is at most one row's, so two people of one name stay two. The surest pairs are made first."""

    def __init__(self, club: Club, reading: Reading) -> None:
        self.problems, self._today = list(reading.problems), club.calendar_date()
        self.entries = list(self._distinct(club, reading))
        if members := list(club.members.registered()):
            self._namesakes = Namesakes(members)
            self._by_id(members)
            self._by_having_nothing_new()
            self._by_best_fit()
            self._find_look_alikes(members)

    def _distinct(self, club: Club, reading: Reading) -> Iterator[Entry]:
        erasures = JournalEntry.objects.filter(club=club, kind=JournalEntry.Kind.PERSON_ERASED)
        erased = {own for ids in erasures.values_list("subjects", flat=True) for own in ids}
        rows: dict[Person, int] = {}
        for row, person in reading.people:
            if str(person.public_id) in erased:
                self.problems.append(Problem(row, _("This person has been erased, and is not brought back.")))
            elif rows.setdefault(person, row) != row:
                self.problems.append(
                    Problem(row, _("The same as row %(row)s, so it is taken once.") % {"row": rows[person]})
                )
            else:
                yield Entry(row, person)

    def _by_id(self, members: Sequence[Member]) -> None:
        by_id = {own: member for member in members for own in register.ids_of(member)}
        for entry in list(self.entries):
            if (member := by_id.get(str(entry.person.public_id))) and not self._claim(entry, member):
                self.entries.remove(entry)  # an old export's two rows, merged since

    def _by_having_nothing_new(self) -> None:
        """This is what makes the same file twice change nobody."""

        def unchanged(entry: Entry, members: Sequence[Member]) -> list[Member]:
            return [own for own in members if outcome(entry.person, own, self._today) == register.person_of(own)]

        for entry in self._unclaimed():
            for member in unchanged(entry, self._namesakes.equal(entry.person))[:1]:
                self._claim(entry, member)
        rest = self._unclaimed()
        options = cache(lambda index: unchanged(rest[index], self._namesakes.possible(rest[index].person)))
        for member, index in paired(range(len(rest)), options).items():
            self._claim(rest[index], member)

    def _by_best_fit(self) -> None:
        """Of several namesakes, one must stand out by agreeing with the row. Otherwise it is asked about."""
        namesakes = self._namesakes

        def fits(entry: Entry) -> list[tuple[int, Member]]:
            return [(namesakes.fit(entry.person, own), own) for own in namesakes.possible(entry.person)[:2]]

        for entry in sorted(self._unclaimed(), key=lambda own: [-fit for fit, _member in fits(own)[:1]]):
            best = fits(entry)
            if len(best) == 1 or (best and best[0][0] > max(best[1][0], 0)):
                self._claim(entry, best[0][1])

    def _find_look_alikes(self, members: Sequence[Member]) -> None:
        if unclaimed := self._unclaimed():
            free = (member for member in members if member not in self._namesakes.taken)
            index = NameIndex((name, member) for member in free for name in register.names_of(member))
            for entry in unclaimed:
                entry.alike = [
                    own for own in index.alike(entry.person.name) if self._namesakes.may_be(entry.person, own)
                ]

    def _unclaimed(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.member]

    def _claim(self, entry: Entry, member: Member) -> bool:
        if is_free := member not in self._namesakes.taken:
            entry.member = member
            self._namesakes.taken.add(member)
        return is_free
