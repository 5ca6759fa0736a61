"""A last row of sums with no word to say so. It is checked like any row of sums.

Päivä      Aino   Eino
2.9.2025   0      12
9.9.2025   5      0
           5      12     →   not a game
"""

from dataclasses import replace
from itertools import groupby

from clubs.files.tables.table import LeftOut, Reason, TableRow
from games.imports.reading.cells import number_in
from games.imports.reading.columns import RESULTS, WIDE, Sheet


def left_out(sheet: Sheet) -> Sheet:
    sums = []
    for _part, rows in groupby(sheet.rows, key=lambda row: row.place.part):
        *above, last = rows
        if len(above) > 1 and _adds_up(sheet, above, last):
            sums.append(last)
    places = {row.place for row in sums}
    rows_kept = [row for row in sheet.rows if row.place not in places]
    return replace(sheet, rows=rows_kept, left_out=[*sheet.left_out, *(LeftOut(row, Reason.SUM) for row in sums)])


def _adds_up(sheet: Sheet, above: list[TableRow], last: TableRow) -> bool:
    """In most of its columns: one may be added up wrong."""
    filled = [index for index, meaning in enumerate(sheet.meanings) if meaning and last.cells[index]]
    if any(sheet.meanings[index] not in WIDE | RESULTS for index in filled):
        return False
    right = (number_in(last.cells[at]) == sum(number_in(row.cells[at]) or 0 for row in above) for at in filled)
    return 3 * sum(right) >= 2 * len(filled) > 0
