"""Tables side by side, each over its players' columns.

       Pöytä 1        Pöytä 2
Jako   Aino   Eino    Helmi   Toivo
1      0      12      0       3
"""

from games.imports.reading.columns import Column, Sheet
from games.imports.reading.layouts.titles import told_by

TELLS = Column.TABLE


def guessed(sheet: Sheet) -> list[Column | None]:
    return sheet.meanings


def label(sheet: Sheet, index: int) -> str:
    column = sheet.columns[index]
    return told_by(column.above).get(Column.TABLE, "") if column.meaning is Column.OF_PLAYER else ""
