"""Cells merged down or across. A file holds the value in the first of them only.

| Nimi            | Osoite   |        Nimi     Nimi    Osoite
| Näyte | Aino    | Koetie 1 |   →    Näyte    Aino    Koetie 1
|       | Eino    |          |        Näyte    Eino    Koetie 1
"""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from clubs.files.sheets import Row, Sheet


def filled_down(sheet: Sheet) -> Sheet:
    rows, numbers = list(sheet.rows), [row.number for row in sheet.rows]
    for top, left, bottom, _right in sheet.merged:
        first, end = bisect_left(numbers, top), bisect_right(numbers, bottom)
        if first < end and numbers[first] == top and (value := "".join(rows[first].cells[left : left + 1])):
            for index in range(first + 1, end):
                cells = rows[index].cells + ("",) * (left - len(rows[index].cells))
                rows[index] = Row(numbers[index], (*cells[:left], value, *cells[left + 1 :]))
    return replace(sheet, rows=rows)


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
