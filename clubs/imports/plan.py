"""What an import would do: each change, whether it is ticked, and what has to be asked first."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from clubs.imports.entries import Entry
from clubs.imports.matching import Matching
from clubs.imports.outcome import is_comeback, outcome, reversals
from clubs.imports.saving import Change
from clubs.lists.person import Person
from clubs.lists.reading import Reading
from clubs.lists.rows import COUPLE
from clubs.members import history, register
from clubs.models import Club

NEW = "new"


class Doubt(Enum):
    """Why something is not ticked at first."""

    COUPLE = auto()
    OLDER = auto()
    COMEBACK = auto()
    ERASED = auto()


class Proposal(NamedTuple):
    """One tick box. A row has one for what is plain, and one for each part that may be older than the register."""

    key: str
    entry: Entry
    before: Person | None  # None for someone new
    after: Person
    doubt: Doubt | None = None

    @property
    def is_the_row(self) -> bool:
        return self.doubt not in (Doubt.OLDER, Doubt.COMEBACK)


class Answers(NamedTuple):
    offered: Set[str] = frozenset()  # the proposals that were on the page
    taken: Set[str] = frozenset()
    who: Mapping[str, str] = {}  # by an entry's key: a member's id, another entry's key, or NEW


class Plan:
    def __init__(self, club: Club, reading: Reading, answers: Answers) -> None:
        matching = Matching(club, reading)
        self.entries, self.problems, self.answers = matching.entries, matching.problems, answers
        self._today = club.calendar_date()
        self._identified: set[Entry] = set()
        self._joined: dict[Entry, Entry] = {}  # a second row, and the one that it is a part of
        self._follow_answers()
        self.proposals = [proposal for entry in self.entries for proposal in self._proposals(entry)]
        if any(not proposal.before for proposal in self.proposals):
            self.problems += matching.erased.unknown(self._today)

    def is_taken(self, proposal: Proposal) -> bool:
        return proposal.key in self.answers.taken if proposal.key in self.answers.offered else not proposal.doubt

    @property
    def taken(self) -> list[Proposal]:
        return list(filter(self.is_taken, self.proposals))

    @property
    def unanswered(self) -> list[Entry]:
        asked = dict.fromkeys(proposal.entry for proposal in self.taken if proposal.entry.is_asked_about)
        return [entry for entry in asked if entry not in self._identified and self.answers.who.get(entry.key) != NEW]

    @property
    def has_unseen_doubts(self) -> bool:
        """An answer can raise one, and so can an edit made while the page was open."""
        return any(proposal.doubt and proposal.key not in self.answers.offered for proposal in self.proposals)

    @property
    def unchanged(self) -> int:
        return len(self.entries) - len({proposal.entry for proposal in self.proposals})

    def _follow_answers(self) -> None:
        claimed = set()
        for entry in (entry for entry in self.entries if entry.is_asked_about):
            answer = self.answers.who.get(entry.key)
            member = next((member for member in entry.alike if str(member.public_id) == answer), None)
            if member and member not in claimed:
                entry.member = member
                claimed.add(member)
                self._identified.add(entry)
            elif twin := next((twin for twin in entry.twins if twin.key == answer), None):
                self._joined[entry] = first = self._joined.get(twin, twin)
                self._identified.add(entry)
                if entry.key in self.answers.taken:
                    first.person = register.combined(first.person, entry.person)

    def _proposals(self, entry: Entry) -> Iterator[Proposal]:
        wanted = outcome(entry.person, entry.member, self._today)
        if entry in self._joined:
            yield Proposal(entry.key, entry, wanted, wanted)
            return
        stored = register.person_of(entry.member) if entry.member else None
        plain, parts = wanted, []
        if entry.member and stored and stored != wanted:
            for part, names in reversals(entry.member, stored, wanted).items():
                plain, after = _with(plain, stored, names), _with(stored, wanted, names)
                # The key names what was on the page, so that a tick never overwrites a value that came after it.
                key = f"{entry.key}-{part}-{history.stamp(repr([getattr(stored, name) for name in names]))}"
                parts.append(
                    Proposal(key, entry, stored, after, Doubt.COMEBACK if is_comeback(stored, after) else Doubt.OLDER)
                )
        if plain != stored or entry.is_asked_about:
            if entry.may_be_erased:
                yield Proposal(f"{entry.key}-erased", entry, stored, plain, Doubt.ERASED)
            else:
                yield Proposal(
                    entry.key, entry, stored, plain, Doubt.COUPLE if COUPLE.search(entry.person.name) else None
                )
        yield from parts


def changes_of(taken: list[Proposal]) -> list[Change]:
    """One for each person."""
    changes: dict[Entry, Change] = {}
    for _key, entry, before, after, _doubt in (proposal for proposal in taken if proposal.before != proposal.after):
        if before and entry in changes:
            after = _with(changes[entry].after, after, history.differing(before, after))
        changes[entry] = Change(entry.member, before, after)
    return list(changes.values())


def _with(person: Person, source: Person, names: list[str]) -> Person:
    return replace(person, **{name: getattr(source, name) for name in names})
