"""Which row of a sheet names its columns."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from clubs.files.sheets import Sheet
from clubs.files.tables.columns import columns_under
from clubs.files.tables.layouts import merged_cells, two_row_header
from clubs.files.tables.table import Column, K, LeftOut, Place, Reason, Table, TableRow
from clubs.files.tables.vocabulary import Vocabulary

DEEPEST_HEADER = 30  # rows with something in them
_LONGEST_TITLE = 300


class Header(NamedTuple, Generic[K]):
    start: int  # among the sheet's rows
    end: int
    columns: list[Column[K]]

    @property
    def kinds(self) -> set[K]:
        return {column.meaning for column in self.columns if column.meaning}


def known_header(sheet: Sheet, vocabulary: Vocabulary[K]) -> Header[K] | None:
    """The one with the most kinds of known heading, or that of an earlier list like it."""
    headers = [header for header in _possible(sheet, vocabulary) if header.kinds and vocabulary.is_enough(header.kinds)]
    if not headers:
        return None
    best = max(headers, key=lambda header: (header.end < len(sheet.rows), len(header.kinds)))
    earlier = (
        header for header in headers if header.end < best.start and vocabulary.is_same_layout(header.kinds, best.kinds)
    )
    return next(earlier, best)


def unknown_header(sheet: Sheet, vocabulary: Vocabulary[K]) -> Header[K]:
    """A row of headings in some other language, or none."""
    start = next((index for index, row in enumerate(sheet.rows[:DEEPEST_HEADER]) if sum(map(bool, row.cells)) > 1), 0)
    if vocabulary.has_unknown_header(sheet.rows[start:]):
        return Header(start, start + 1, columns_under(merged_cells.spread(sheet, start), vocabulary))
    return Header(0, 0, columns_under([""] * sheet.width, vocabulary))


def table_under(header: Header[K], sheet: Sheet) -> Table[K]:
    width, merged = len(header.columns), merged_cells.by_row(sheet)
    above = [TableRow(Place(0, number), cells, sheet.name) for number, cells in sheet.rows[: header.start]]
    title = "\n".join(dict.fromkeys(row.text for row in above))[:_LONGEST_TITLE]
    rows = [
        TableRow(Place(0, number), cells + ("",) * (width - len(cells)), sheet.name, title, "", merged.get(number, ""))
        for number, cells in sheet.rows[header.end :]
    ]
    return Table(header.columns, rows, [LeftOut(row, Reason.TITLE) for row in above])


def _possible(sheet: Sheet, vocabulary: Vocabulary[K]) -> Iterator[Header[K]]:
    rows = [merged_cells.spread(sheet, index) for index in range(min(DEEPEST_HEADER + 1, len(sheet.rows)))]
    for index, cells in enumerate(rows[:DEEPEST_HEADER]):
        has_a_row_below = index + 1 < len(rows) and sheet.rows[index + 1].number == sheet.rows[index].number + 1
        if has_a_row_below and (columns := two_row_header.joined(cells, rows[index + 1], vocabulary)):
            yield Header(index, index + 2, columns)
        yield Header(index, index + 1, columns_under(cells, vocabulary))
