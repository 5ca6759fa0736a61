"""A spreadsheet file or pasted rows as sheets of tidy text, whatever the file is called."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.files import delimited, web_tables
from clubs.files.cells import tidy, unguarded
from clubs.files.decoding import as_text, check_size, not_a_list
from clubs.files.errors import TooManyRowsError, TooMuchInsideError, UnreadableFileError
from clubs.files.limits import MOST_CELLS, MOST_COLUMNS, MOST_TEXT
from clubs.files.workbooks.opening import is_workbook, sheets_in

_LONGEST_NAME = 100
_WIDEST_IN_EXCEL = 16_384  # blank cells too


Merge = tuple[int, int, int, int]  # the top row's number, the left column's index, the bottom and the right
_RawSheet = tuple[str, Iterable[tuple[int, list[str]]], Sequence[Merge]]


class Row(NamedTuple):
    number: int  # as the user sees it in Excel
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    name: str  # blank for text
    rows: list[Row]  # none is blank, and none ends in a blank cell
    merged: Sequence[Merge] = ()
    hidden: Sequence[str] = ()  # the names of its workbook's hidden sheets

    @cached_property
    def width(self) -> int:
        return max(len(row.cells) for row in self.rows)


def read_sheets(source: bytes | str, *, most_rows: int) -> list[Sheet]:
    """The visible sheets that have something in them: at least one, each of at most `most_rows` rows in all."""
    check_size(source)
    if isinstance(source, bytes) and is_workbook(source):
        found = sheets_in(source)
        hidden = [tidy(name) for name, rows, _merged in found if rows is None]
        filled = [(name, rows, merged) for name, rows, merged in found if rows]
        sheets = [replace(sheet, hidden=hidden) for sheet in _within_limits(filled, most_rows)]
    else:
        sheets = list(_within_limits(_in_text(as_text(source), most_rows), most_rows))
    if not sheets:
        raise UnreadableFileError(_("The file is empty. Check that you saved it and chose the right one."))
    return sheets


def _in_text(text: str, most_rows: int) -> list[_RawSheet]:
    if not web_tables.is_markup(text):
        return [("", delimited.numbered_rows(text), ())]
    if not (tables := web_tables.tables_in(text, most_rows)):
        raise not_a_list()
    return [
        (table.name[:_LONGEST_NAME] or (str(number) if len(tables) > 1 else ""), table.rows.items(), table.merged)
        for number, table in enumerate(tables, 1)
    ]


def _within_limits(sheets: Iterable[_RawSheet], most_rows: int) -> Iterator[Sheet]:
    area = letters = 0
    for name, numbered_rows, merged in sheets:
        rows: list[Row] = []
        width = 0
        for number, raw in numbered_rows:
            letters += len(raw) + sum(map(len, raw))
            if letters > MOST_TEXT or len(raw) > _WIDEST_IN_EXCEL:
                raise TooMuchInsideError
            if cells := _tidy_cells(raw):
                rows.append(Row(number, cells))
                width = max(width, len(cells))
            if len(rows) > most_rows:
                raise TooManyRowsError(most_rows)
            if width > MOST_COLUMNS or area + width * len(rows) > MOST_CELLS:
                raise TooMuchInsideError
        area += width * len(rows)
        if rows:
            yield Sheet(tidy(name), rows, merged)


def _tidy_cells(raw: list[str]) -> tuple[str, ...]:
    cells = [cell and unguarded(tidy(cell)) for cell in raw]
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)
