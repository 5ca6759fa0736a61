"""Which rows of a list are people whom the register has already."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from django.utils.translation import gettext as _

from clubs.files.tables.table import Place
from clubs.imports.entries import Entry, second_rows, twins_in
from clubs.imports.namesakes import Namesakes, paired
from clubs.imports.outcome import outcome
from clubs.lists.person import Person
from clubs.lists.problems import Problem
from clubs.lists.reading import Reading
from clubs.look_alikes import NameIndex
from clubs.members import likeness, register
from clubs.members.erased import Erased
from clubs.models import Club, Member

_MOST_BORN_APART = 3


class Matching:
    """Each member is at most one row's, so two people of one name stay two. The surest pairs are made first."""

    def __init__(self, club: Club, reading: Reading) -> None:
        self.problems, self._today = list(reading.problems), club.calendar_date()
        self.erased = Erased(club)
        self.entries = list(self._distinct(reading))
        if members := list(club.members.registered()):
            self._namesakes = Namesakes(members)
            self._second_rows = second_rows(self.entries, self._today)
            self._by_id(members)
            self._by_having_nothing_new()
            sharing = self._sharing_details(members)
            self._by_number_and_phone(sharing)
            self._by_best_fit()
            self._find_look_alikes(members, sharing)
        for entry, twins, is_likely in twins_in(self.entries, self._today):
            entry.twins, entry.is_likely_known = twins, entry.is_likely_known or is_likely
        self._find_the_erased()

    def _distinct(self, reading: Reading) -> Iterator[Entry]:
        rows: dict[Person, Place] = {}
        for row, person in reading.people:
            if self.erased.includes(person):
                self.problems.append(Problem(row, _("This person has been erased, and is not brought back.")))
            elif rows.setdefault(person, row) != row:
                self.problems.append(
                    Problem(row, _("The same as row %(row)s, so it is taken once.") % {"row": rows[person]})
                )
            else:
                yield Entry(row, person)

    def _by_id(self, members: Sequence[Member]) -> None:
        by_id = {public_id: member for member in members for public_id in register.ids_of(member)}
        for entry in list(self.entries):
            if (member := by_id.get(str(entry.person.public_id))) and not self._claim(entry, member):
                self.entries.remove(entry)  # an old export's two rows, merged since

    def _by_having_nothing_new(self) -> None:
        """This is what makes the same file twice change nobody."""

        def unchanged(entry: Entry, members: Sequence[Member]) -> list[Member]:
            return [
                member for member in members if outcome(entry.person, member, self._today) == register.person_of(member)
            ]

        for entry in self._first_rows():
            for member in unchanged(entry, self._namesakes.equal(entry.person))[:1]:
                self._claim(entry, member)
        rest = sorted(self._unclaimed(), key=lambda entry: entry in self._second_rows)
        options = cache(lambda index: unchanged(rest[index], self._namesakes.possible(rest[index].person)))
        for member, index in paired(range(len(rest)), options).items():
            self._claim(rest[index], member)

    def _sharing_details(self, members: Sequence[Member]) -> dict[Entry, dict[Member, Person]]:
        if not (unclaimed := self._unclaimed()):
            return {}
        index = likeness.DetailIndex((register.person_of(member), member) for member in members)
        return {entry: index.likely(entry.person) for entry in unclaimed}

    def _by_number_and_phone(self, sharing: dict[Entry, dict[Member, Person]]) -> None:
        """Whatever the family name and the date of birth, if no other row or member fits as well."""
        pairs = [
            (entry, member)
            for entry, found in sharing.items()
            for member, person in found.items()
            if likeness.is_certain(entry.person, person)
        ]
        times = Counter(either for pair in pairs for either in pair)
        for entry, member in pairs:
            if times[entry] == times[member] == 1:
                self._claim(entry, member)

    def _by_best_fit(self) -> None:
        """Of several namesakes, one must stand out by agreeing with the row. Otherwise it is asked about."""
        namesakes = self._namesakes

        def fits(entry: Entry) -> list[tuple[int, Member]]:
            return [(namesakes.fit(entry.person, member), member) for member in namesakes.possible(entry.person)[:2]]

        waiting = sorted(self._first_rows(), key=lambda entry: [-fit for fit, _member in fits(entry)[:1]])
        for entry in waiting * 2:  # the second time, one of two who fitted equally may have been taken
            best = [] if entry.member else fits(entry)
            if len(best) == 1 or (best and best[0][0] > max(best[1][0], 0)):
                self._claim(entry, best[0][1])

    def _find_look_alikes(self, members: Sequence[Member], sharing: dict[Entry, dict[Member, Person]]) -> None:
        if unclaimed := self._unclaimed():
            taken = self._namesakes.taken
            free = (member for member in members if member not in taken)
            index = NameIndex((name, member) for member in free for name in register.names_of(member))
            for entry in unclaimed:
                person = entry.person
                likely = [member for member in sharing[entry] if member not in taken]
                named = [member for member in index.alike(person.name) if self._namesakes.may_be(person, member)]
                born_apart = [  # perhaps by a slip
                    member
                    for member in index.same(person.name)[:_MOST_BORN_APART]
                    if not likeness.are_generations_apart(person, register.person_of(member))
                ]
                entry.alike, entry.is_likely_known = list(dict.fromkeys([*likely, *named, *born_apart])), bool(likely)

    def _find_the_erased(self) -> None:
        """A member of the same name may get the row, but unasked only if some detail shows that it is theirs."""
        for entry in (entry for entry in self.entries if self.erased.may_be(entry.person.name)):
            stored = register.person_of(entry.member) if entry.member else None
            is_theirs = stored and (
                stored.public_id == entry.person.public_id or likeness.agreeing(entry.person, stored)
            )
            entry.may_be_erased = not is_theirs

    def _unclaimed(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.member]

    def _first_rows(self) -> list[Entry]:
        """A person's second row must not be written over a namesake."""
        return [entry for entry in self._unclaimed() if entry not in self._second_rows]

    def _claim(self, entry: Entry, member: Member) -> bool:
        if is_free := member not in self._namesakes.taken:
            entry.member = member
            self._namesakes.taken.add(member)
        return is_free
