"""Cells merged down or across. A file holds the value in the first of them only.

| Nimi            | Osoite   |        Nimi     Nimi    Osoite
| Näyte | Aino    | Koetie 1 |   →    Näyte    Aino    Koetie 1
|       | Eino    |          |        Näyte    Eino    Koetie 1
"""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from clubs.files.errors import TooMuchInsideError
from clubs.files.limits import MOST_TEXT
from clubs.files.sheets import Row, Sheet

_A_CELL = 10  # costs as much as this many letters


def filled_down(sheet: Sheet) -> Sheet:
    if not sheet.merged:
        return sheet
    rows, numbers = [list(row.cells) for row in sheet.rows], [row.number for row in sheet.rows]
    letters = 0
    for top, left, bottom, _right in sheet.merged:
        first, end = bisect_left(numbers, top), bisect_right(numbers, bottom)
        value = "".join(rows[first][left : left + 1]) if first < end and numbers[first] == top else ""
        if (letters := letters + (end - first) * (len(value) + _A_CELL)) > MOST_TEXT:
            raise TooMuchInsideError
        for cells in rows[first + 1 : end] if value else ():
            cells += [""] * (left + 1 - len(cells))
            cells[left] = value
    return replace(sheet, rows=[Row(number, tuple(cells)) for number, cells in zip(numbers, rows, strict=True)])


def spread(sheet: Sheet, index: int) -> list[str]:
    """A row as headings, as wide as the sheet: one that is merged across stands over each of its columns."""
    number, written = sheet.rows[index]
    cells = [*written, *[""] * (sheet.width - len(written))]
    for top, left, bottom, right in sheet.merged:
        if top <= number <= bottom:
            cells[left : right + 1] = cells[left : left + 1] * len(cells[left : right + 1])
    return cells


def by_row(sheet: Sheet) -> dict[int, str]:
    """`TableRow.merged` for the numbers of the rows that have merged cells."""
    numbers = [row.number for row in sheet.rows]
    merged = {top: "across" for top, left, _bottom, right in sheet.merged if left < right}
    for top, _left, bottom, _right in sheet.merged:
        merged |= dict.fromkeys(numbers[bisect_right(numbers, top) : bisect_right(numbers, bottom)], "down")
    return merged
