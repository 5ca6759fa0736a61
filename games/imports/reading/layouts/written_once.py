"""A date, round or table written once, for the rows below it too. One blank among many is a slip, and is told.

Päivä      Pöytä   Pelaaja
2.9.2025   1       Aino
                   Eino      →   2.9.2025   1   Eino

So is a shared place, beside equal points.
"""

from games.imports.reading.book import Book
from games.imports.reading.cells import number_in
from games.imports.reading.columns import Column

_WHERE = (Column.DATE, Column.ROUND, Column.TABLE, Column.PLAY, Column.MATCH, Column.CARD_GAME, Column.KIND)
_DITTO = ('"', "”", "''", '-"-', "-”-", "〃")


def undo(book: Book) -> None:
    if book.is_export:
        return
    kinds, rows = book.sheet.kinds, book.sheet.rows
    blanks = {
        meaning: sum(not row.cells[at] for row in rows) for at, meaning in enumerate(book.sheet.meanings) if meaning
    }
    least = 2 if book.sheet.meanings.count(Column.PLAYER) == 1 or Column.GIVEN_NAME in kinds else 1
    where = [column for column in _WHERE if column in kinds]
    once = {column for column in where if blanks[column] >= least and 10 * blanks[column] >= len(rows)}
    for above, entry in zip(book.entries, book.entries[1:], strict=False):
        if above.row.sheet == entry.row.sheet:
            is_same_day = entry[Column.DATE] in ("", above[Column.DATE])
            for column in where:
                if entry[column] in _DITTO or (not entry[column] and is_same_day and column in once):
                    entry.cells[column] = above[column]
            is_tied = number_in(entry[Column.POINTS]) is not None and entry[Column.POINTS] == above[Column.POINTS]
            if (
                is_tied
                and above[Column.PLACE]
                and not entry[Column.PLACE]
                and entry.row.place.number == above.row.place.number + 1
            ):
                entry.cells[Column.PLACE] = above[Column.PLACE]
