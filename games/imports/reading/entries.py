"""Undoing a sheet's layouts, until it has one entry for each player in each game."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from clubs.files.errors import TooManyRowsError
from games.imports.reading.book import MOST_ROWS, Book, Entry
from games.imports.reading.choices import UnclearError
from games.imports.reading.columns import NAMES, RESULTS, WIDE, Column, Sheet, names_a_player
from games.imports.reading.layouts.every import ACROSS, OF_RESULTS, OF_ROWS

_OF_THE_GAME = (Column.WINNER, Column.PANTTI)
_WHERE = (Column.DATE, Column.ROUND, Column.TABLE, Column.CARD_GAME)


@dataclass
class Strip:
    """The columns of one result on each row."""

    told: dict[Column, str]  # by their headings
    heading: str
    columns: dict[Column, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Strips:
    shared: dict[Column, int]  # the columns that are of the whole row
    each: list[Strip]  # none if a row is one result

    @classmethod
    def of(cls, sheet: Sheet) -> "Strips":
        """Raises `UnclearError` if the columns cannot give games."""
        shared: dict[Column, int] = {}
        strips: dict[object, Strip] = {}
        seen: Counter[object] = Counter()
        for index, column in enumerate(sheet.columns):
            if not (meaning := column.meaning):
                continue
            if labels := tuple((layout.TELLS, label) for layout in ACROSS if (label := layout.label(sheet, index))):
                seen[labels, meaning] += 1
                strip = Strip({told: label for told, label in labels if told}, str(column))
                strips.setdefault((labels, seen[labels, meaning]), strip).columns[meaning] = index
            elif shared.setdefault(meaning, index) != index:
                message = _("Two columns both mean “%(column)s”. Remove or rename one of them.")
                raise UnclearError(message % {"column": meaning.label})
        found = cls(shared, list(strips.values()))
        found._check(sheet.kinds | {told for strip in found.each for told in strip.told})
        return found

    @property
    def is_a_game_a_row(self) -> bool:
        return bool(self.each) and NAMES.isdisjoint(self.shared)

    def _check(self, kinds: set[Column]) -> None:
        needed = {
            _("Player"): names_a_player(kinds),
            _("Cards left, Points or Place"): not kinds.isdisjoint(WIDE | RESULTS - {Column.PANTTI, Column.GAMES}),
        }
        if missing := [heading for heading, is_there in needed.items() if not is_there]:
            message = _("These headings were not found: %(headings)s. Write each above its column.")
            raise UnclearError(message % {"headings": "; ".join(missing)})


def fill(book: Book, strips: Strips) -> None:
    """Raises `UnclearError`."""
    of_results = RESULTS - set(_OF_THE_GAME if strips.is_a_game_a_row else ()) if strips.each else set()
    shared = {column: index for column, index in strips.shared.items() if column not in of_results}
    book.entries = [Entry(row, {column: row.cells[at] for column, at in shared.items()}) for row in book.sheet.rows]
    for layout in OF_ROWS:
        layout.undo(book)
    for above, entry in pairwise(book.entries):
        is_next = entry.row.place[:2] == (above.row.place.part, above.row.place.number + 1)
        entry.block = above.block + (not is_next or any(entry[column] != above[column] for column in _WHERE))
    book.entries = (
        _spread(book.entries, strips) if strips.each else [entry for entry in book.entries if _says_any(entry)]
    )
    for layout in OF_RESULTS:
        layout.undo(book)


def _says_any(entry: Entry) -> bool:
    return any(cell for column, cell in entry.cells.items() if column in NAMES or column in RESULTS)


def _spread(rows: list[Entry], strips: Strips) -> list[Entry]:
    entries, is_a_game_a_row = [], strips.is_a_game_a_row
    for number, whole in enumerate(rows, 1):
        for across, strip in enumerate(strips.each, 1):
            cells = {column: cell for column, index in strip.columns.items() if (cell := whole.row.cells[index])}
            if cells.keys() - {Column.TOTAL, Column.TABLE}:
                unnamed = "".join(cells.pop(column, "") for column in WIDE)
                deal, across = (number, 0) if is_a_game_a_row else (across, across)
                cells = whole.cells | strip.told | cells
                cells[Column.ROUND] = whole[Column.ROUND] or strip.told.get(Column.ROUND, "")  # it may have many deals
                entries.append(Entry(whole.row, cells, whole.block, across, strip.heading, deal, unnamed))
        if len(entries) > MOST_ROWS:
            raise TooManyRowsError(MOST_ROWS)
    return entries
