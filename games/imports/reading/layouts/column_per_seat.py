"""A row for each game, with columns for each seat. The second points go with the second name, and so on.

Päivä      Pelaaja 1   Pisteet 1   Pelaaja 2   Pisteet 2
2.9.2025   Aino        0           Eino        12
"""

import re

from clubs import names
from games.imports.reading.book import Book
from games.imports.reading.columns import RESULTS, Column, Sheet, recognise

TELLS = None


def guessed(sheet: Sheet) -> list[Column | None]:
    unnumbered = [recognise(re.sub(r"\d\.?|\b(?:[A-H]|[IV]{1,3})\b", "", column.heading)) for column in sheet.columns]
    if unnumbered.count(Column.PLAYER) < 2:
        return sheet.meanings
    return [
        bare if bare in (Column.PLAYER, *RESULTS) else meaning
        for meaning, bare in zip(sheet.meanings, unnumbered, strict=True)
    ]


def label(sheet: Sheet, index: int) -> str:
    meanings, meaning = sheet.meanings, sheet.columns[index].meaning
    seats = meanings.count(Column.PLAYER)
    has_results = Column.WINNER in meanings or any(meanings.count(result) == seats for result in RESULTS)
    is_of_a_seat = seats > 1 and has_results and meanings.count(meaning) == seats
    return str(meanings[: index + 1].count(meaning)) if is_of_a_seat else ""


def undo(book: Book) -> None:
    """One column of points beside the winner's name is the winner's, in a game where only they score."""
    meanings = book.sheet.meanings
    has_lone_points = meanings.count(Column.POINTS) == 1 < meanings.count(Column.PLAYER)
    if has_lone_points and not book.house.card_game.low_score_wins:
        for entry in book.having(Column.WINNER):
            if names.may_mean(entry[Column.WINNER], entry[Column.PLAYER]):
                entry.cells[Column.POINTS] = entry.row.cells[meanings.index(Column.POINTS)]
