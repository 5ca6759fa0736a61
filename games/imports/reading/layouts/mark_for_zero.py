"""A mark for the winner, among the others' penalty points.

Jako   Aino   Eino   Helmi
1      V      12     7       →   0   12   7
"""

from games.imports.reading.book import Book
from games.imports.reading.columns import Column

_MARKS = ("v", "w", "voitto", "voitti", "voittaja", "win", "won", "vinst")


def undo(book: Book) -> None:
    for entry in book.entries if book.house.card_game.low_score_wins else ():
        if entry[Column.POINTS].casefold() in _MARKS:
            entry.cells[Column.POINTS] = "0"
