"""Numbers under a name, a day or a deal, which do not say what they are. Each meaning is tried, and one must fit.

Päivä      Aino   Eino   Helmi
2.9.2025   0      140    0        →   Skip-Bo's points: they can be neither cards left nor places
"""

import re

from clubs.files.headings import plain
from games.imports.reading.book import Book
from games.imports.reading.choices import Numbers
from games.imports.reading.columns import WIDE, Column, Sheet
from scoring.cardgame import CardGame

_COLUMNS: dict[str, Column] = {
    Numbers.CARDS_LEFT: Column.CARDS_LEFT,
    Numbers.PLACES: Column.PLACE,
    Numbers.WINNERS: Column.WINNER,
    Numbers.EVENING_WINS: Column.WINS,
}
_OF_EVENINGS = re.compile("(?:illan|iltojen|ilta)(?:yhteis)?pisteet|evenings?(?:points|totals)|kvallenspoang")


def undo(book: Book) -> None:
    if not book.choices.numbers:
        return
    column, source = _COLUMNS.get(book.choices.numbers, Column.POINTS), _doubtful(book.sheet) or Column.POINTS
    for entry in book.entries:
        if number := entry.number if source in WIDE else entry.cells.pop(source, ""):
            entry.cells[column] = number


def likely(sheet: Sheet, card_game: CardGame) -> list[Numbers]:
    """None if the headings tell. Wins of a whole evening can look like anything, so a title about wins is heeded."""
    if not (source := _doubtful(sheet)):
        return []
    if source is Column.TOTAL:
        return [Numbers.POINTS, Numbers.RUNNING]
    first = sheet.rows[0]
    title = plain(f"{first.title} {first.sheet}")
    if re.search("voitot|voittoja|wins|vinster", title):
        return [Numbers.WINNERS]
    cards = [Numbers.CARDS_LEFT] if card_game.counts_cards_left else []
    evenings = [Numbers.EVENING_POINTS] if source is Column.OF_DATE and _OF_EVENINGS.search(title) else []
    return [Numbers.POINTS, *cards, Numbers.PLACES, Numbers.WINNERS, *evenings, Numbers.RUNNING]


def _doubtful(sheet: Sheet) -> Column | None:
    """With no other points, a total may be one game's or a running one."""
    is_lone_total = Column.TOTAL in sheet.kinds and sheet.kinds.isdisjoint({Column.POINTS, Column.CARDS_LEFT})
    return min(WIDE & sheet.kinds, default=Column.TOTAL if is_lone_total else None)
