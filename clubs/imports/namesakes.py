"""Among the members who have a row's name, the one that the row is most likely about."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from clubs.lists.person import Person
from clubs.look_alikes import name_key
from clubs.members import history, register
from clubs.models import Member

_MOST_COMPARED = 20  # namesakes who share one detail with a row
_PERSONAL = {"phones", "emails", "street", "number", "table_name"}

Mark = tuple[str, str]


class Namesakes:
    """Indexed by name and detail, so that a thousand of one name cost no more than one."""

    def __init__(self, members: Iterable[Member]) -> None:
        self.taken: set[Member] = set()
        self._people = {member: register.person_of(member) for member in members}
        self._marks = {member: _marks(person) for member, person in self._people.items()}
        self._listed: dict[tuple[str, object], list[Member]] = defaultdict(list)
        for member, marks in self._marks.items():
            for name in {name_key(spelling) for spelling in register.names_of(member)}:
                # Someone who was once only "Maija" is not every Maija.
                is_enough = " " in name or name == name_key(member.name)
                for mark in (*([None, frozenset(marks)] if is_enough else []), *marks):
                    self._listed[name, mark].append(member)

    def may_be(self, person: Person, member: Member) -> bool:
        is_born_apart = register.dates_differ(person.born, self._people[member].born)
        return member not in self.taken and (not is_born_apart or "born" in _once_had(member, person))

    def equal(self, person: Person) -> list[Member]:
        return list(self._with(person, frozenset(_marks(person))))

    def possible(self, person: Person) -> list[Member]:
        """The likeliest first. With two personal details different and none the same, it is someone else."""
        marks = _marks(person)
        found = dict.fromkeys(member for mark in (*sorted(marks), None) for member in self._with(person, mark))
        fitting = (
            member
            for member in found
            if self._agreeing(marks, member) & _PERSONAL
            or len(self._differing(marks, member) & _PERSONAL) < 2
            or _once_had(member, person) & _PERSONAL
        )
        return sorted(fitting, key=lambda member: -self.fit(person, member))

    def fit(self, person: Person, member: Member) -> int:
        marks = _marks(person)
        return len(self._agreeing(marks, member)) - len(self._differing(marks, member))

    def _agreeing(self, marks: set[Mark], member: Member) -> set[str]:
        return {kind for kind, _value in marks & self._marks[member]}

    def _differing(self, marks: set[Mark], member: Member) -> set[str]:
        in_both = {kind for kind, _value in marks} & {kind for kind, _value in self._marks[member]}
        return in_both - self._agreeing(marks, member)

    def _with(self, person: Person, mark: object) -> Iterator[Member]:
        listed = self._listed.get((name_key(person.name), mark), [])
        while listed and listed[0] in self.taken:
            listed.pop(0)
        return (member for member in listed[:_MOST_COMPARED] if self.may_be(person, member))


def paired(rows: Sequence[int], options: Callable[[int], Sequence[Member]]) -> dict[Member, int]:
    """As many rows as can be, each with one of its options: an earlier row moves over if it has another."""
    row_of: dict[Member, int] = {}

    def place(row: int, tried: set[Member]) -> bool:
        for member in sorted(options(row), key=lambda member: member in row_of):
            if member not in tried and len(tried) < _MOST_COMPARED:
                tried.add(member)
                if member not in row_of or place(row_of[member], tried):
                    row_of[member] = row
                    return True
        return False

    for row in rows:
        place(row, set())
    return row_of


def _once_had(member: Member, person: Person) -> set[str]:
    return history.once_had(register.details_of(member), person)


def _marks(person: Person) -> set[Mark]:
    """What, beside a name, speaks for two entries being one person."""
    single = {
        name: getattr(person, name).casefold() for name in ("number", "street", "table_name", "municipality", "city")
    }
    single["born"] = str(person.born.year or "") if person.born else ""
    listed = {("phones", phone) for phone in person.phones} | {("emails", email) for email in person.emails}
    return listed | {(kind, value) for kind, value in single.items() if value}
