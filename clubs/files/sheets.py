"""A spreadsheet file or pasted rows as sheets of tidy text, whatever the file is called."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.files import delimited
from clubs.files.cells import tidy, unguarded
from clubs.files.decoding import LARGEST_FILE, as_text, check_size
from clubs.files.errors import TooManyRowsError, TooMuchInsideError, UnreadableFileError
from clubs.files.workbooks.opening import is_workbook, visible_sheets
from clubs.files.workbooks.xlsx import MOST_CELLS

__all__ = ["Row", "Sheet", "is_workbook", "read_sheets"]

_MOST_COLUMNS = 500
_WIDEST_IN_EXCEL = 16_384  # blank cells too
_MOST_TEXT = 3 * LARGEST_FILE  # a workbook can show one long text in any number of cells


class Row(NamedTuple):
    number: int  # as the user sees it in Excel
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    name: str  # blank for text
    rows: list[Row]  # none is blank, and none ends in a blank cell


def read_sheets(source: bytes | str, *, most_rows: int) -> list[Sheet]:
    """The visible sheets that have something in them: at least one, each of at most `most_rows` rows in all."""
    check_size(source)
    if isinstance(source, bytes) and is_workbook(source):
        sheets = list(_within_limits(visible_sheets(source), most_rows))
    else:
        sheets = list(_within_limits([("", delimited.numbered_rows(as_text(source)))], most_rows))
    if not sheets:
        raise UnreadableFileError(_("The file is empty. Check that you saved it and chose the right one."))
    return sheets


def _within_limits(sheets: Iterable[tuple[str, Iterable[tuple[int, list[str]]]]], most_rows: int) -> Iterator[Sheet]:
    area = letters = 0
    for name, numbered_rows in sheets:
        rows: list[Row] = []
        width = 0
        for number, raw in numbered_rows:
            letters += len(raw) + sum(map(len, raw))
            if letters > _MOST_TEXT or len(raw) > _WIDEST_IN_EXCEL:
                raise TooMuchInsideError
            if cells := _tidy_cells(raw):
                rows.append(Row(number, cells))
                width = max(width, len(cells))
            if len(rows) > most_rows:
                raise TooManyRowsError(most_rows)
            if width > _MOST_COLUMNS or area + width * len(rows) > MOST_CELLS:
                raise TooMuchInsideError
        area += width * len(rows)
        if rows:
            yield Sheet(tidy(name), rows)


def _tidy_cells(raw: list[str]) -> tuple[str, ...]:
    cells = [cell and unguarded(tidy(cell)) for cell in raw]
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)
