"""A row for each player and a column for each day. A day that heads several columns had as many games.

Pelaaja   2.9.2025   9.9.2025   Yhteensä
Aino      0          15         15
Eino      20         0          20
"""

from games.imports.reading.columns import RESULTS, Column, Heading, Sheet, is_beside
from games.imports.reading.days import days_in

TELLS = Column.DATE


def guessed(sheet: Sheet) -> list[Column | None]:
    if Column.DATE in sheet.kinds:
        return sheet.meanings
    meanings = [column.meaning or (Column.OF_DATE if _day(column) else None) for column in sheet.columns]
    if meanings.count(Column.TOTAL) < 2:
        return meanings
    return [  # each day's own total is not read
        None if meaning is Column.TOTAL and days_in(column.above) else meaning
        for meaning, column in zip(meanings, sheet.columns, strict=True)
    ]


def label(sheet: Sheet, index: int) -> str:
    """A day may also stand over several named columns, such as points and place."""
    column = sheet.columns[index]
    if column.meaning is Column.OF_DATE:
        return _day(column) or str(column)
    if column.meaning is Column.PANTTI and is_beside(sheet, index, Column.OF_DATE):
        return label(sheet, index - 1)
    is_under_a_day = column.meaning in (*RESULTS, Column.TABLE, Column.OF_DEAL) and Column.DATE not in sheet.kinds
    return _day(column) if is_under_a_day and column.meaning is not Column.TOTAL else ""


def _day(column: Heading) -> str:
    days = days_in(column.above) or days_in(column.heading)
    return days[0] if len(days) == 1 else ""
