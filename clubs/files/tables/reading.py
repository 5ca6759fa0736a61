"""Sheets as one plain table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256

from django.utils.translation import gettext as _

from clubs.files.errors import TooManyRowsError, TooMuchInsideError
from clubs.files.limits import MOST_CELLS, MOST_COLUMNS
from clubs.files.sheets import Sheet
from clubs.files.tables.columns import has_header, keys_of, shapes_of
from clubs.files.tables.header import Header, known_header, table_under, unknown_header
from clubs.files.tables.layouts import (
    empty_columns,
    footers,
    merged_cells,
    section_titles,
    several_sheets,
    side_by_side,
    stacked,
)
from clubs.files.tables.table import K, Table
from clubs.files.tables.vocabulary import Vocabulary

# Each turns a table into one or more plainer ones.
_LAYOUTS = (stacked, side_by_side, footers, section_titles)


def read_table(sheets: Sequence[Sheet], vocabulary: Vocabulary[K], *, most_rows: int) -> Table[K]:
    """The table with the most kinds of known heading, joined by those like it. Its columns may be unknown."""
    vocabulary = replace(vocabulary, recognise=cache(vocabulary.recognise))
    tables = [table for sheet in sheets for table in _tables_in(merged_cells.filled_down(sheet), vocabulary)]
    main = max(
        tables,
        key=lambda table: (bool(table.rows and table.kinds), len(table.kinds), 0 if table.kinds else len(table.rows)),
    )
    taken: list[Table[K]] = []
    notes = []
    for table in tables:
        if table is main or (table.rows and _is_like(main, table, vocabulary)):
            taken.append(table)
        elif table.rows:
            notes.append(_not_read(table, main))
    _check_size(taken, most_rows)
    if sheets[0].hidden:
        notes.append(_("Hidden sheets were not read: %(sheets)s.") % {"sheets": ", ".join(sheets[0].hidden)})
    whole = several_sheets.joined(taken).noting(*notes)
    return empty_columns.dropped(replace(whole, layout=_layout_of(whole)))


def _tables_in(sheet: Sheet, vocabulary: Vocabulary[K]) -> list[Table[K]]:
    header = known_header(sheet, vocabulary) or unknown_header(sheet, vocabulary)
    tables = [table_under(header, sheet).noting(*_notes_on(header, sheet))]
    for layout in _LAYOUTS:
        tables = [plainer for table in tables for plainer in layout.undo(table, vocabulary)]
    return tables


def _notes_on(header: Header[K], sheet: Sheet) -> list[str]:
    first = sheet.rows[min(header.end, len(sheet.rows) - 1)].number
    notes = {
        _("No row of headings was found."): not header.end,
        _("The headings were read from two rows."): header.end - header.start > 1,
        _("A cell that is merged down counts for each of its rows."): any(
            first <= top < bottom for top, _left, bottom, _right in sheet.merged
        ),
    }
    return [note for note, holds in notes.items() if holds]


def _is_like(main: Table[K], other: Table[K], vocabulary: Vocabulary[K]) -> bool:
    if main.kinds or other.kinds:
        return vocabulary.is_same_layout(main.kinds, other.kinds)
    is_alike = keys_of(main.columns) == keys_of(other.columns) and shapes_of(main) == shapes_of(other)
    return is_alike or vocabulary.joins_unknown


def _not_read(table: Table[K], main: Table[K]) -> str:
    first, last = table.rows[0], table.rows[-1]
    if first.sheet not in main.sheets:
        message = _(
            "The sheet “%(sheet)s” has other columns, and was not read. To read it, save it as a file of its own."
        )
        return message % {"sheet": first.sheet}
    message = _(
        "Rows %(first)s–%(last)s have other columns, and were not read. To read them, paste them by themselves."
    )
    return message % {"first": first.place.number, "last": last.place}


def _check_size(tables: Sequence[Table[K]], most_rows: int) -> None:
    height = sum(len(table.rows) for table in tables)
    width = len({key for table in tables for key in keys_of(table.columns)})
    if height > most_rows:
        raise TooManyRowsError(most_rows)
    if width > MOST_COLUMNS or height * width > MOST_CELLS:
        raise TooMuchInsideError


def _layout_of(table: Table[K]) -> str:
    """A digest, since headings may be people's names. Those with numbers are days or deals, which come and go."""
    steady = [column for column in table.columns if column.heading and not any(map(str.isdigit, str(column)))]
    return sha256("\n".join(sorted(keys_of(steady)) if has_header(table) else shapes_of(table)).encode()).hexdigest()
