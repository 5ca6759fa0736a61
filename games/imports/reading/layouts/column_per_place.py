"""A row for each game, with the names in the order they finished.

Päivä      Voittaja   2.     3.
2.9.2025   Aino       Eino   Helmi
"""

import re

from games.imports.reading.cells import is_words, mostly
from games.imports.reading.columns import Column, Heading, Sheet, names_a_player, recognise

TELLS = Column.PLACE

_PLACE = re.compile(r"(?:sija |place )?([1-8])(?:\.|st|nd|rd|th|:[ae])?(?: ?sija| place)?", re.IGNORECASE)
_ORDINALS = ("ensimmäinen first", "toinen second", "kolmas third", "neljäs fourth", "viides fifth", "kuudes sixth")


def guessed(sheet: Sheet) -> list[Column | None]:
    placed = [
        bool(_place(column)) and mostly(sheet.values(index), is_words) for index, column in enumerate(sheet.columns)
    ]
    if names_a_player(sheet.kinds) or sum(placed) < 2:
        return sheet.meanings
    return [Column.PLAYER if has_names else meaning for meaning, has_names in zip(sheet.meanings, placed, strict=True)]


def label(sheet: Sheet, index: int) -> str:
    column = sheet.columns[index]
    return _place(column) if column.meaning is Column.PLAYER and sheet.meanings.count(Column.PLAYER) > 1 else ""


def _place(column: Heading) -> str:
    if found := _PLACE.fullmatch(column.heading):
        return found[1]
    in_words = (
        str(place) for place, ordinal in enumerate(_ORDINALS, 1) if column.heading.casefold() in ordinal.split()
    )
    return "1" if recognise(column.heading) is Column.WINNER else next(in_words, "")
