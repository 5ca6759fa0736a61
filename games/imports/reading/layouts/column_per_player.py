"""A row for each game and a column for each player, who is left blank in a game they did not play.

Päivä      Aino   Eino   Helmi
2.9.2025   0             7
2.9.2025   5      9      0
"""

import re

from clubs.files.headings import plain
from games.imports.reading.cells import are_results
from games.imports.reading.columns import RESULTS, WIDE, Column, Heading, Sheet, names_a_player, recognise

TELLS = Column.PLAYER

_NOBODYS = re.compile(
    r"n?ro|nr|no|n|id|rivi|row|viikko|vko?|week|vecka|vuosi|year|kuukausi|month|kausi|season|aika|klo|kello|time"
    r"|(?:kesto|duration|length|minut|huom|note|comment|komment|tarkist|check|keskiarvo|average|lisatie).*|ka|avg|min|max"
    r"|pelaajia|pelaajat|pelaajamaara|osallistujia|lkm|kpl|players|playercount|jakaja|dealer|aloittaja|kerta|bonus|ero"
)


def guessed(sheet: Sheet) -> list[Column | None]:
    if names_a_player(sheet.kinds) or not WIDE.isdisjoint(sheet.kinds):
        return sheet.meanings
    meanings = sheet.meanings
    for index, column in enumerate(sheet.columns):
        name, meaning = _read(column)
        if name and are_results(sheet.values(index)):
            meanings[index] = meaning or Column.OF_PLAYER
    return meanings if sum(own is Column.OF_PLAYER or own in RESULTS for own in meanings) > 1 else sheet.meanings


def label(sheet: Sheet, index: int) -> str:
    column, meanings = sheet.columns[index], sheet.meanings
    if column.meaning is Column.OF_PLAYER:
        return _read(column)[0] or str(column)
    if column.meaning not in RESULTS or names_a_player(sheet.kinds):
        return ""
    is_beside_a_player = meanings.count(column.meaning) > 1 and meanings[index - 1] is Column.OF_PLAYER
    return _read(column)[0] or (label(sheet, index - 1) if is_beside_a_player else "")


def _read(column: Heading) -> tuple[str, Column | None]:
    """Whose column it is, and what figure it names: "Aino", "Aino (pisteet)", or "Aino" over "Sija"."""
    *start, last = column.heading.split() or [""]
    parts = (column.above, column.heading) if column.above else (" ".join(start), last.strip("()[]"))
    if not column.above and recognise(column.heading):
        return "", None
    for name, other in (parts, parts[::-1]) if column.above else (parts,):
        if (meaning := recognise(other)) in RESULTS and _is_a_name(name):
            return name, meaning
    return column.heading if _is_a_name(column.heading) else "", None


def _is_a_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not recognise(text) and not _NOBODYS.fullmatch(plain(text))
