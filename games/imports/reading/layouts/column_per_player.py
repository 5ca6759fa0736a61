"""A row for each game and a column for each player, who is left blank in a game they did not play.

Päivä      Aino   Eino   Helmi
2.9.2025   0             7
2.9.2025   5      9      0
"""

from games.imports.reading.cells import are_results, number_in
from games.imports.reading.columns import RESULTS, WIDE, Column, Heading, Sheet, is_beside, names_a_player, recognise
from games.imports.reading.nobodys import heads_nobodys_column

TELLS = Column.PLAYER

_FIGURES = RESULTS - {Column.WINNER}  # Voitto is a name too


def guessed(sheet: Sheet) -> list[Column | None]:
    if names_a_player(sheet.kinds) or not WIDE.isdisjoint(sheet.kinds):
        return sheet.meanings
    meanings = sheet.meanings
    for index, column in enumerate(sheet.columns):
        name, meaning = _read(column)
        values = sheet.values(index) if name else []
        is_a_flag = (
            column.meaning is Column.WINNER and not meaning and all((number_in(value) or 0) < 2 for value in values)
        )
        if values and are_results(values) and not is_a_flag:
            meanings[index] = meaning or Column.OF_PLAYER
    return (
        meanings
        if sum(meaning is Column.OF_PLAYER or meaning in RESULTS for meaning in meanings) > 1
        else sheet.meanings
    )


def label(sheet: Sheet, index: int) -> str:
    column = sheet.columns[index]
    if column.meaning is Column.OF_PLAYER:
        return _read(column)[0] or str(column)
    if column.meaning not in _FIGURES or names_a_player(sheet.kinds):
        return ""
    return _read(column)[0] or (label(sheet, index - 1) if is_beside(sheet, index, Column.OF_PLAYER) else "")


def _read(column: Heading) -> tuple[str, Column | None]:
    """Whose column it is, and what figure it names: "Aino", "Aino (pisteet)", or "Aino" over "Sija"."""
    *start, last = column.heading.split() or [""]
    parts = (column.above, column.heading) if column.above else (" ".join(start), last.strip("()[]"))
    if not column.above and not _is_a_name(column.heading):
        return "", None
    for name, other in (parts, parts[::-1]) if column.above else (parts,):
        if (meaning := recognise(other)) in _FIGURES and _is_a_name(name):
            return name, meaning
    return column.heading if _is_a_name(column.heading) else "", None


def _is_a_name(text: str) -> bool:
    is_free = recognise(text) in (None, Column.WINNER)
    return is_free and any(map(str.isalpha, text)) and not heads_nobodys_column(text)
