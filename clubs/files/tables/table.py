"""A plain table: one row of headings, equally wide rows, and all that was left out on the way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from textwrap import shorten
from typing import Any, Generic, NamedTuple, Self, TypeVar

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

K = TypeVar("K", bound=TextChoices)

_LONGEST_QUOTED = 60


class Place(NamedTuple):
    """Where a row is. Its text follows the word "Row": "3", or with several sheets "3 (Vieraat)"."""

    part: int  # which sheet, or which of the lists side by side
    number: int  # as the user sees it in Excel
    label: str = ""

    def __str__(self) -> str:
        return f"{self.number} ({self.label})" if self.label else str(self.number)

    @property
    def key(self) -> str:
        """Names the row in a form."""
        return f"{self.part}-{self.number}" if self.part else str(self.number)


class Column(NamedTuple, Generic[K]):
    letter: str
    heading: str  # blank if it has none
    meaning: K | None
    above: str = ""  # in a header of two rows

    def __str__(self) -> str:
        return f"{self.above} {self.heading}".strip() or _("Column %(number)s") % {"number": self.letter}


class TableRow(NamedTuple):
    place: Place
    cells: tuple[str, ...]
    sheet: str = ""
    title: str = ""  # the rows above the header, a line each
    section: str = ""  # the nearest title between the rows above it
    merged: str = ""  # "down" if it shares a cell with the row above, or else "across" if a cell spans columns

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Reason(StrEnum):
    TITLE = "title"
    HEADER = "header"
    SECTION = "section"
    SUM = "sum"
    FOOTER = "footer"


_REASONS = {
    Reason.TITLE: gettext_lazy("Row %(row)s is above the headings, and was left out: “%(text)s”"),
    Reason.HEADER: gettext_lazy("Row %(row)s repeats the headings, and was left out."),
    Reason.SECTION: gettext_lazy("Row %(row)s was taken for a title: “%(text)s”"),
    Reason.SUM: gettext_lazy("Row %(row)s was taken for a total: “%(text)s”"),
    Reason.FOOTER: gettext_lazy("Row %(row)s was taken for a remark, and left out: “%(text)s”"),
}


class LeftOut(NamedTuple):
    row: TableRow
    reason: Reason

    def __str__(self) -> str:
        written = next(filter(None, self.row.cells), "") if self.reason == Reason.SECTION else self.row.text
        text = shorten(written, _LONGEST_QUOTED, placeholder="…", break_on_hyphens=False)
        return _REASONS[self.reason] % {"row": self.row.place, "text": text}


@dataclass(frozen=True)
class Table(Generic[K]):
    columns: list[Column[K]]
    rows: list[TableRow]
    left_out: list[LeftOut] = field(default_factory=list)  # as wide as the rows, but for titles above the header
    notes: list[str] = field(default_factory=list)  # what else was done
    layout: str = ""  # the same for files with the same headings
    unticked: list[str] = field(default_factory=list)  # sheets that are read only if the user says so

    @property
    def meanings(self) -> list[K | None]:
        return [column.meaning for column in self.columns]

    @property
    def kinds(self) -> set[K]:
        return {column.meaning for column in self.columns if column.meaning}

    @property
    def sheets(self) -> list[str]:
        return list(dict.fromkeys(row.sheet for row in self.rows))

    def values(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.rows if row.cells[index]]

    def account(self) -> list[str]:
        """What was done, and every column and row that was left out, in the user's language."""
        unread = (
            _("The column “%(heading)s” was not read.") % {"heading": column}
            for column in self.columns
            if not column.meaning
        )
        return [*dict.fromkeys(self.notes), *unread, *map(str, sorted(self.left_out))]

    def noting(self, *notes: str) -> Self:
        return replace(self, notes=[*self.notes, *notes])

    def leaving_out(self, rows: Sequence[TableRow], reason: Reason) -> Self:
        places = {row.place for row in rows}
        kept = [row for row in self.rows if row.place not in places]
        return replace(self, rows=kept, left_out=[*self.left_out, *(LeftOut(row, reason) for row in rows)])

    def with_meanings(self, meanings: Sequence[K | None]) -> Self:
        columns = [column._replace(meaning=meaning) for column, meaning in zip(self.columns, meanings, strict=True)]
        return replace(self, columns=columns)

    def narrowed(self, indexes: Sequence[int]) -> Self:
        """With only these columns."""

        def narrow(row: TableRow) -> TableRow:
            return TableRow(row.place, tuple([row.cells[index] for index in indexes]), *row[2:])

        if list(indexes) == list(range(len(self.columns))):
            return self
        return self.reshaped([self.columns[index] for index in indexes], narrow)

    def reshaped(self, columns: list[Column[K]], reshape: Callable[[TableRow], TableRow]) -> Self:
        """Also the rows that were left out, since the leader may take them after all. Titles have no columns."""
        left_out = [LeftOut(row if why == Reason.TITLE else reshape(row), why) for row, why in self.left_out]
        return replace(self, columns=columns, rows=list(map(reshape, self.rows)), left_out=left_out)

    def as_json(self) -> dict[str, Any]:
        return vars(self)

    @classmethod
    def from_json(cls, carried: Any, kind: type[K]) -> "Table[K]":
        """Raises `KeyError`, `TypeError` or `ValueError` for anything else."""

        def row(place: list[Any], cells: list[str], *rest: str) -> TableRow:
            return TableRow(Place(*place), tuple(cells), *rest)

        return Table(
            [
                Column(at, heading, meaning and kind(meaning), above)
                for at, heading, meaning, above in carried["columns"]
            ],
            [row(*fields) for fields in carried["rows"]],
            [LeftOut(row(*fields), Reason(reason)) for fields, reason in carried["left_out"]],
            *(carried[name] for name in ("notes", "layout", "unticked")),
        )
