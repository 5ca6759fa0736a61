"""The people of a list, and one person on two of its rows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from clubs.files.tables.table import Place
from clubs.imports.outcome import outcome
from clubs.lists.person import Person
from clubs.look_alikes import name_key
from clubs.members import likeness, register
from clubs.models import Member

_MOST_OFFERED = 3


@dataclass(eq=False)
class Entry:
    """One person of the list."""

    row: Place
    person: Person
    member: Member | None = None  # None for someone new
    alike: Sequence[Member] = field(default_factory=list)  # who it may be, where that is not certain
    twins: Sequence["Entry"] = field(default_factory=list)  # other rows that may be the same person
    is_likely_known: bool = False  # more than a name speaks for one of those
    may_be_erased: bool = False

    @property
    def key(self) -> str:
        """In forms."""
        return self.row.key

    @property
    def is_asked_about(self) -> bool:
        return bool(self.alike or self.twins)


def twins_in(entries: Sequence[Entry], today: date) -> Iterator[tuple[Entry, list[Entry], bool]]:
    """Each new person, the rows of members or above it that may be theirs too, and whether more than a name says so."""
    known, new = [entry for entry in entries if entry.member], [entry for entry in entries if not entry.member]
    if not new:
        return
    order = {entry: number for number, entry in enumerate([*known, *new])}
    index = likeness.DetailIndex((person, entry) for entry in order for person in _versions(entry, today))
    named: dict[str, list[Entry]] = defaultdict(list)
    once_named: dict[str, list[Entry]] = defaultdict(list)  # as by an entry that has been merged into theirs
    for entry in known:
        assert entry.member
        named[name_key(entry.person.name)].append(entry)
        for key in {name_key(name) for name in register.names_of(entry.member)} - {name_key(entry.person.name)}:
            once_named[key].append(entry)
    for entry in new:
        person, key = entry.person, name_key(entry.person.name)
        likely = [
            other
            for other, version in index.likely(person).items()
            if order[other] < order[entry]
            and likeness.share_a_given_name(person, version)
            and _may_be_twins(entry, other)
        ]
        likely += [other for other in once_named[key][:_MOST_OFFERED] if _only_the_name_speaks(entry, other)]
        namesakes = [other for other in named[key][-_MOST_OFFERED:] if _only_the_name_speaks(entry, other)]
        yield entry, list(dict.fromkeys([*likely, *namesakes]))[:_MOST_OFFERED], bool(likely)
        named[key].append(entry)


def second_rows(entries: Sequence[Entry], today: date) -> set[Entry]:
    """By the list alone: those that repeat the name of a row above, and some detail of it."""
    times = Counter(name_key(entry.person.name) for entry in entries)
    repeated = [entry for entry in entries if times[name_key(entry.person.name)] > 1]
    return {entry for entry, _twins, is_likely in twins_in(repeated, today) if is_likely}


def _versions(entry: Entry, today: date) -> Iterator[Person]:
    yield entry.person
    if entry.member:
        yield outcome(entry.person, entry.member, today)


def _may_be_twins(one: Entry, other: Entry) -> bool:
    """An export has each person once."""
    is_export = one.person.public_id and other.person.public_id
    return not is_export and not likeness.are_generations_apart(one.person, other.person)


def _only_the_name_speaks(one: Entry, other: Entry) -> bool:
    is_denied = register.dates_differ(one.person.born, other.person.born)
    return _may_be_twins(one, other) and not is_denied and len(likeness.conflicting(one.person, other.person)) < 2
