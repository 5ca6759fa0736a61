"""Sums that no known word tells: the last row, or one with no date or round of its own. They are checked as any are.

Päivä        Aino   Eino
2.9.2025     0      12
9.9.2025     5      0
Koko syksy   5      12     →   not a game
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from clubs.files.tables.table import Reason, TableRow
from games.imports.reading.cells import number_in
from games.imports.reading.columns import RESULTS, WIDE, Column, Sheet, names_a_player
from games.imports.reading.days import days_in

_FIGURES = WIDE | RESULTS
_ROWS = -1  # their number is kept beside the columns' sums


def left_out(sheet: Sheet) -> Sheet:
    known = [row for row, reason in sheet.left_out if reason == Reason.SUM]
    parts = groupby(sorted([*sheet.rows, *known]), key=lambda row: row.place.part)
    sums = [row for _part, rows in parts for row in _sums_among(sheet, list(rows), set(known))]
    return sheet.leaving_out(sums, Reason.SUM)


def _sums_among(sheet: Sheet, rows: list[TableRow], known: set[TableRow]) -> Iterator[TableRow]:
    """Of all the rows above, or of those since the last sums or the first deal."""
    figures = [index for index, meaning in enumerate(sheet.meanings) if meaning in _FIGURES]
    others = [(index, meaning) for index, meaning in enumerate(sheet.meanings) if meaning and meaning not in _FIGURES]
    in_all: Counter[int] = Counter()
    of_late: Counter[int] = Counter()
    of_evening: Counter[int] = Counter()
    of_round = sheet.meanings.index(Column.ROUND) if Column.ROUND in sheet.kinds else None
    rounds = ["" if of_round is None else row.cells[of_round] for row in rows]
    is_a_game_a_row = not names_a_player(sheet.kinds)
    for at, row in enumerate(rows):
        if number_in(rounds[at]) == 1:
            of_evening.clear()
        numbers = {index: number_in(row.cells[index]) or 0 for index in figures if row.cells[index]}
        labels = [_is_a_label(row.cells[index], meaning) for index, meaning in others if row.cells[index]]
        may_be_sums = all(labels) if labels else row is rows[-1]
        may_be_sums |= not rounds[at] and at > 1 and all(rounds[at - 2 : at]) and is_a_game_a_row
        if row in known:
            of_late.clear()
        elif may_be_sums and any(_adds_up(numbers, sums) for sums in (in_all, of_late, of_evening)):
            of_late.clear()
            yield row
        else:
            for sums in (in_all, of_late, of_evening):
                sums.update(numbers | {_ROWS: 1})


def _is_a_label(cell: str, meaning: Column) -> bool:
    if meaning is Column.DATE:
        return sum(map(str.isalpha, cell)) > 2 and not days_in(cell)
    return meaning is Column.ROUND and not any(map(str.isdigit, cell)) and not set(cell) <= set("IVX.")


def _adds_up(numbers: dict[int, int], sums: Counter[int]) -> bool:
    """In most columns, as one may be added up wrong. Nothing under nothing proves nothing."""
    right = [number == sums[index] for index, number in numbers.items() if number or sums[index]]
    return sums[_ROWS] > 1 and 3 * sum(right) >= 2 * len(right) > 0
