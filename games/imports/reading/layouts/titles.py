"""The day, table, round or card game only in a title or in the sheet's name.

Peli-ilta 2.9.2025
Pelaaja   Pisteet
Pöytä 1
Aino      0          →   2.9.2025   1   Aino   0
"""

import re
from functools import lru_cache

from django.utils.translation import gettext as _

from clubs.files.date_forms import Order, parts
from clubs.files.tables.table import Reason, TableRow
from games.imports.reading.book import Book
from games.imports.reading.choices import UnclearError
from games.imports.reading.columns import Column
from games.imports.reading.days import days_in
from games.imports.reading.layouts.other_games import games_named_in

_WORDS = {Column.TABLE: "pöytä|table|bord", Column.ROUND: "kierros|jako|peli|erä|round|deal|game|omgång"}
_NOT_WHEN_PLAYED = re.compile(
    r"päivitetty|tulostettu|laadittu|luotu|viety|(?<!juokseva )tilanne|updated|printed|exported|generated|created"
    r"|as of|ställning|uppdaterad",
    re.IGNORECASE,
)
_OF_ANOTHER_DAY = re.compile(r"\b(?:seuraava|perustettu|per\.|next|founded|est\.|nästa|grundad)[^,;()]*", re.IGNORECASE)

Told = dict[Column, str]


def undo(book: Book) -> None:
    """Where there is a column for it too, a title between the rows fills only the next row: `written_once` goes on."""
    kinds, entries = book.sheet.kinds, {entry.row.place: entry for entry in book.entries}
    has_dates = Column.DATE in kinds or any(days_in(str(column)) for column in book.sheet.columns if column.meaning)
    titles = [left_out.row for left_out in book.sheet.left_out if left_out.reason == Reason.SECTION]
    holding: Told = {}
    fresh: Told = {}
    above = None
    for row in sorted([*titles, *book.sheet.rows]):
        if not above or above.sheet != row.sheet or above.place.number > row.place.number:
            holding, fresh = _of_the_sheet(row, has_dates) | told_by(row.section), {}
        above = row
        if entry := entries.get(row.place):
            told = {column: text for column, text in holding.items() if column not in kinds} | fresh
            entry.cells |= {column: text for column, text in told.items() if not entry[column]}
            fresh = {}
        else:
            if not (told := told_by(row.text)) or Column.DATE in told:
                holding = {column: text for column, text in holding.items() if column not in _WORDS}
            holding, fresh = holding | told, fresh | told


@lru_cache(maxsize=1024)
def told_by(title: str) -> Told:
    lines = (_OF_ANOTHER_DAY.sub("", line) for line in title.splitlines() if not _NOT_WHEN_PLAYED.search(line))
    days = [day for line in lines for day in days_in(line)]
    games = games_named_in(title)
    told = {Column.DATE: days[0] if len(days) == 1 else "", Column.CARD_GAME: games[0] if len(games) == 1 else ""}
    for day in days:
        title = title.replace(day, "")
    for column, words in _WORDS.items():
        pattern = rf"\b(?:{words}):? ?(?:nro |no\.? |#)?(\d{{1,3}}|[a-h])\b|\b(\d{{1,3}})\. ?(?:{words})\b(?!-)"
        found = {one or other for one, other in re.findall(pattern, title, re.IGNORECASE)}
        told[column] = found.pop() if len(found) == 1 else ""
    return {column: text for column, text in told.items() if text}


def _of_the_sheet(row: TableRow, has_dates: bool) -> Told:
    named, titled = told_by(row.sheet), told_by(row.title)
    days = [told[Column.DATE] for told in (named, titled) if Column.DATE in told]
    if not has_dates and len({frozenset(parts(day, Order.DAY_FIRST)[1:]) for day in days}) > 1:
        message = _("The sheet “%(sheet)s” has another day in its title: %(day)s. Mend whichever is wrong.")
        raise UnclearError(message % {"sheet": row.sheet, "day": days[1]})
    # A title may have the club's name, which may be another game's.
    return named | titled | {column: text for column, text in named.items() if column is Column.CARD_GAME}
