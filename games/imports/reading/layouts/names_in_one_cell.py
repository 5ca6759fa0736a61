"""A row for each game, with all its players, or all but the winner, in one cell. Any points are the winner's.

Päivä      Pelaajat              Voittaja   Pisteet
2.9.2025   Aino, Eino ja Helmi   Aino       140
"""

import re
from dataclasses import replace

from clubs import names
from clubs.files.errors import TooManyRowsError
from clubs.files.headings import plain
from games.imports.reading.book import MOST_ROWS, Book
from games.imports.reading.cells import mostly
from games.imports.reading.columns import Column, Heading, Sheet, names_a_player

_BETWEEN = re.compile(r"\s*[,;\n]\s*(?:(?:ja|and|och)\s+)?|\s+(?:ja|and|och)\s+")
_PLURAL = ("pelaajat", "osallistujat", "mukana", "players", "participants", "spelarna")
_BESIDES_THE_WINNER = (
    "muut",
    "muutpelaajat",
    "vastustajat",
    "haviajat",
    "others",
    "otherplayers",
    "opponents",
    "losers",
)


def guessed(sheet: Sheet) -> list[Column | None]:
    if names_a_player(sheet.kinds) or Column.WINNER not in sheet.kinds:
        return sheet.meanings
    return [
        Column.PLAYER if _is_plural(column) and mostly(sheet.values(index), _BETWEEN.search) else column.meaning
        for index, column in enumerate(sheet.columns)
    ]


def undo(book: Book) -> None:
    plural = [column for column in book.sheet.columns if column.meaning is Column.PLAYER and _is_plural(column)]
    if not plural or not mostly([entry[Column.PLAYER] for entry in book.entries], _BETWEEN.search):
        return
    if not (has_points := not book.house.card_game.low_score_wins):
        book.pass_over(Column.POINTS)
    lacks_the_winner = any(plain(column.heading) in _BESIDES_THE_WINNER for column in plural)
    rows, book.entries = book.entries, []
    for number, whole in enumerate(rows, 1):
        winner = [whole[Column.WINNER]] if lacks_the_winner else []
        for name in filter(None, [*winner, *_BETWEEN.split(whole[Column.PLAYER])]):
            points = whole[Column.POINTS] if has_points and names.may_mean(whole[Column.WINNER], name) else ""
            cells = whole.cells | {Column.PLAYER: name, Column.POINTS: points}
            book.entries.append(replace(whole, cells=cells, deal=number))
        if len(book.entries) > MOST_ROWS:
            raise TooManyRowsError(MOST_ROWS)


def _is_plural(column: Heading) -> bool:
    return plain(column.heading) in _PLURAL + _BESIDES_THE_WINNER
