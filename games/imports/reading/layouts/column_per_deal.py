"""A row for each player and a column for each deal. Points, wins or a place beside them are of the whole row.

Päivä      Pelaaja   Jako 1   Jako 2   Yhteensä   Sija
2.9.2025   Aino      0        4        4          1
2.9.2025   Eino      12       0        12         2
"""

import re
from collections.abc import Sequence

from games.imports.reading.cells import are_results, names_a_round
from games.imports.reading.columns import RESULTS, Column, Heading, Sheet, is_beside, recognise
from games.imports.reading.days import days_in

TELLS = Column.ROUND

_NUMBERED = re.compile(r"(\D*?)\s*#?(\d\d?|\b[IVX]{1,4}\b)(?:\.|st|nd|rd|th|:[ae])?\s*(\D*)")
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_INITIALS = ("", "j", "p", "k", "e", "r", "g", "d", "h")
_OF_A_DEAL = (Column.ROUND, Column.MATCH, Column.GAMES)


def guessed(sheet: Sheet) -> list[Column | None]:
    meanings = sheet.meanings
    for index, column in enumerate(sheet.columns):
        number, meaning = _read(column)
        if number and meanings[index] is not Column.OF_DATE and (meaning or are_results(sheet.values(index))):
            meanings[index] = meaning or Column.OF_DEAL
        elif index and meanings[index - 1 : index + 1] == [Column.OF_DEAL, None] and _is_an_extra_deal(sheet, index):
            meanings[index] = Column.OF_DEAL
    return meanings


def label(sheet: Sheet, index: int) -> str:
    column = sheet.columns[index]
    if column.meaning is Column.OF_DEAL:
        return _read(column)[0] or column.letter
    is_of_a_seat = sheet.meanings.count(Column.PLAYER) > 1
    if column.meaning not in (*RESULTS, Column.TABLE, Column.OF_DATE) or is_of_a_seat:
        return ""
    return _read(column)[0] or (label(sheet, index - 1) if is_beside(sheet, index, Column.OF_DEAL) else "")


def are_numbered(headings: Sequence[str]) -> bool:
    """From the first deal on, which is how a second row of headings differs from a row of results."""
    return [_read(Heading("", heading, None))[0] for heading in headings if heading][:2] == ["1", "2"]


def _is_an_extra_deal(sheet: Sheet, index: int) -> bool:
    """Such as "Finaali", but not a count of "Rounds" or a "Final" score."""
    heading = sheet.columns[index].heading.casefold()
    is_of_one = heading.isalpha() and not heading.endswith(("s", "t", "final"))
    return is_of_one and names_a_round(heading) and are_results(sheet.values(index))


def _read(column: Heading) -> tuple[str, Column | None]:
    """The deal's number, and what else the heading says: "Jako 2", "2. peli", "J2", "II", "Kierros 2 pöytä"."""
    text = f"{column.above} {column.heading}"
    for day in days_in(column.above) + days_in(column.heading):
        text = text.replace(day, "")
    if not (found := _NUMBERED.fullmatch(text.strip())):
        return "", None
    phrases = [part.strip(" .:,-()") for part in (found[1], found[3])]
    words = [word for phrase in phrases for word in ([phrase] if recognise(phrase) else phrase.split())]
    others = [
        recognise(word) for word in words if word.casefold() not in _INITIALS and recognise(word) not in _OF_A_DEAL
    ]
    is_only_a_table = others == [Column.TABLE] and len(words) == 1 and column.meaning is Column.TABLE
    if len(others) > 1 or is_only_a_table or not {*RESULTS, Column.TABLE}.issuperset(others):
        return "", None
    number = str(_ROMAN.index(found[2]) + 1) if found[2] in _ROMAN else found[2].lstrip("0")
    return number, others[0] if others else None
