"""A row with words where the others have their deal's number, unless the words name a deal.

Jako      Aino   Eino
1         0      12
Finaali   5      0
Voitolla  0      7     →   not a game
"""

from clubs.files.tables.table import Reason
from games.imports.reading.cells import is_words, mostly, names_a_round
from games.imports.reading.columns import Column, Sheet


def left_out(sheet: Sheet) -> Sheet:
    if not {Column.ROUND, Column.OF_PLAYER} <= sheet.kinds:
        return sheet
    index = sheet.meanings.index(Column.ROUND)
    if not mostly(sheet.values(index), lambda cell: any(map(str.isdigit, cell))):
        return sheet
    remarks = [row for row in sheet.rows if is_words(row.cells[index]) and not names_a_round(row.cells[index])]
    return sheet.leaving_out(remarks, Reason.FOOTER)
