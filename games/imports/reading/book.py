"""A sheet on its way to having one entry for each player in each game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.files.tables.table import Place, TableRow
from games.imports.reading.choices import Choices
from games.imports.reading.columns import Column, Sheet
from games.models import HouseRules

MOST_ROWS = 100_000
_MOST_LISTED = 30


class BadRow(NamedTuple):
    first: Place
    last: Place
    message: str

    def __str__(self) -> str:
        if self.first == self.last:
            return f"{_('Row %(first)s') % {'first': self.first}}: {self.message}"
        return f"{_('Rows %(first)s–%(last)s') % {'first': self.first.number, 'last': self.last}}: {self.message}"


@dataclass(slots=True)
class Entry:
    row: TableRow
    cells: dict[Column, str]
    block: int = 0  # rises after a gap between the rows, and at another day, round or table
    # Where a row has several entries:
    across: int = 0  # which of them, if they are of several games
    heading: str = ""  # of its column
    deal: int = 0  # tells apart the games that only their row or column does
    number: str = ""  # from a column that does not say what its numbers are
    day: date = date.min
    is_absent: bool = False
    half: int = 0  # 1 or 2, where one result was written for a pair

    def __getitem__(self, column: Column) -> str:
        return self.cells.get(column, "")


@dataclass
class Book:
    sheet: Sheet
    house: HouseRules
    today: date
    choices: Choices
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    differences: list[BadRow] = field(default_factory=list)  # from the sheet's own totals
    bad_rows: list[BadRow] = field(default_factory=list)
    name_parts: dict[str, tuple[str, str]] = field(default_factory=dict)  # each player's given and family name

    @property
    def is_export(self) -> bool:
        """Only our own export says how each game ended. Its rows are whole, and a blank in them is unknown."""
        return Column.ENDING in self.sheet.kinds

    def having(self, column: Column) -> list[Entry]:
        return [entry for entry in self.entries if entry.cells.get(column)]

    def pass_over(self, meaning: Column) -> None:
        """Tells that a column has a meaning for which this layout has no use."""
        message = _("The column “%(heading)s” was not read.")
        self.notes += [message % {"heading": column} for column in self.sheet.columns if column.meaning is meaning]

    def refuse(self, entry: Entry, message: str) -> None:
        self.bad_rows.append(about(entry, message))


def about(entry: Entry, message: str) -> BadRow:
    return BadRow(entry.row.place, entry.row.place, f"{entry.heading}: {message}" if entry.heading else message)


def rows_of(entries: Iterable[Entry]) -> str:
    """As in "2–4, 9"."""
    runs: list[list[Place]] = []
    for place in sorted({entry.row.place for entry in entries}):
        if runs and runs[-1][1][:2] == (place.part, place.number - 1):
            runs[-1][1] = place
        else:
            runs.append([place, place])
    listed = [str(last) if first == last else f"{first.number}–{last}" for first, last in runs[:_MOST_LISTED]]
    return ", ".join(listed + ["…"] * (len(runs) > _MOST_LISTED))
