"""The leader's say in an import: what the columns mean, who is taken, and who is who."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.files.dates import written
from clubs.imports import saving
from clubs.imports.matching import Entry, Matching
from clubs.lists.describing import describe
from clubs.lists.fields import Field
from clubs.lists.reading import Column, MemberList
from clubs.lists.rows import COUPLE
from clubs.members import register
from clubs.models import Club, Member

_NEW = "new"
_NOTES_SHOWN = 60


class Line(NamedTuple):
    entry: Entry
    name: str  # with the family name in bold, so that a wrong order shows
    is_taken: bool
    told: str  # a new person's details, or what changes
    answer: str
    warning: str


class Preview:
    """`answers` are those of the preview page, or None for its first showing."""

    def __init__(self, club: Club, member_list: MemberList, answers: QueryDict | None) -> None:
        self._club, self.list, self._answers = club, member_list, answers
        self.fields = [column.field for column in member_list.columns]
        self.surname_first = member_list.surname_first
        if answers:
            chosen = [answers.get(f"column-{index}", "") for index in range(len(self.fields))]
            self.fields = [Field(own) if own in Field.values else None for own in chosen]
            self.surname_first = answers.get("order", "family" if self.surname_first else "given") == "family"
        self._offered, self._taken = (set(answers.getlist(name)) if answers else set() for name in ("offered", "take"))
        self._reading = member_list.read(self.fields, self.surname_first)
        self.match()

    def match(self) -> None:
        """Against the register as it is now."""
        matching = Matching(self._club, self._reading)
        self.entries, self.problems = matching.entries, sorted(matching.problems, key=lambda own: own.row or 0)
        claimed = set()
        for entry in self.entries:
            same = next((own for own in entry.alike if str(own.public_id) == self._answer(entry)), None)
            if same and same not in claimed:
                entry.member = same
                claimed.add(same)
        self._changes = saving.changes_by(self._club, self.entries)
        self.changes = [change for change in self._changes if self._is_taken(change)]

    @property
    def columns(self) -> list[tuple[Column, Field | None]]:
        return list(zip(self.list.columns, self.fields, strict=True))

    @property
    def asks_order(self) -> bool:
        return Field.NAME in self.fields

    @property
    def reading_key(self) -> str:
        """Differs if the columns were changed after the people below them were shown."""
        return ",".join(field or "" for field in self.fields) + ("/" if self.asks_order and self.surname_first else "")

    @property
    def unchanged(self) -> int:
        return len(self.entries) - len(self._changes)

    @property
    def unanswered(self) -> list[Entry]:
        return [
            own.entry
            for own in self.changes
            if own.entry.alike and not own.entry.member and self._answer(own.entry) != _NEW
        ]

    def lines(self) -> Iterator[Line]:
        taken = {change.entry.row for change in self.changes}
        for entry, before, after in self._changes:
            if before:
                old, new = describe(before), describe(after)
                told = [
                    f"{label}: {old.get(label, '–')} → {text}" for label, text in new.items() if text != old.get(label)
                ]
            else:
                status = after.status if after.status != Member.Status.MEMBER else ""
                told = list(
                    describe(
                        replace(after, given_name="", family_name="", notes=after.notes[:_NOTES_SHOWN], status=status)
                    ).values()
                )
            name = format_html("{} <strong>{}</strong>", after.given_name, after.family_name)
            yield Line(entry, name, entry.row in taken, " · ".join(told), self._answer(entry), _warning(entry))

    def _is_taken(self, change: saving.Change) -> bool:
        return (
            str(change.entry.row) in self._taken
            if str(change.entry.row) in self._offered
            else not _warning(change.entry)
        )

    def _answer(self, entry: Entry) -> str:
        return str(self._answers.get(f"who-{entry.row}", "")) if self._answers else ""


def _warning(entry: Entry) -> str:
    """Why it is not ticked at first."""
    if entry.member and (day := register.details_of(entry.member).self_edited_on):
        return _("The member edited their own details on %(day)s, so the list may be older.") % {"day": written(day)}
    return _("This may be two people. Give each a row of their own.") if COUPLE.search(entry.person.name) else ""
