"""Lists one below another, each under its own header.

Nimi    Puhelin
Aino    040 …
Puhelin Nimi      →   two tables
040 …   Eino
"""

from dataclasses import replace

from clubs.files.sheets import Row
from clubs.files.tables.columns import columns_under, has_header
from clubs.files.tables.table import Column, K, LeftOut, Reason, Table, TableRow
from clubs.files.tables.vocabulary import Vocabulary


def undo(table: Table[K], vocabulary: Vocabulary[K]) -> list[Table[K]]:
    recognised = [column for column in table.columns if column.meaning]
    known = {text.casefold() for column in recognised for text in (column.heading, column.above) if text}
    tables = [replace(table, rows=[], left_out=[*table.left_out])]
    for row in table.rows:
        last = tables[-1]
        if not known and _heads_an_unknown_list(row, last, vocabulary):
            tables.append(Table(columns_under(row.cells, vocabulary), [last.rows.pop()]))
        elif known.isdisjoint(map(str.casefold, row.cells)):
            last.rows.append(row)
        elif _repeats(last.columns, row):
            last.left_out.append(LeftOut(row, Reason.HEADER))
        elif _is_header(below := Table(columns_under(row.cells, vocabulary), []), table, vocabulary):
            if last.rows and sum(map(bool, last.rows[-1].cells)) == 1:  # its title
                below.rows.append(last.rows.pop())
            tables.append(below)
        else:
            last.rows.append(row)
    return tables


def _heads_an_unknown_list(row: TableRow, above: Table[K], vocabulary: Vocabulary[K]) -> bool:
    """Where the headings are names, a new row of them follows a title."""
    follows_a_title = len(above.rows) > 1 and sum(map(bool, above.rows[-1].cells)) == 1
    may_be = vocabulary.joins_unknown and follows_a_title and has_header(above)
    return may_be and vocabulary.has_unknown_header([Row(row.place.number, row.cells)])


def _repeats(columns: list[Column[K]], row: TableRow) -> bool:
    return all(
        " ".join(cell.split()).casefold() in ("", column.heading.casefold(), column.above.casefold())
        for cell, column in zip(row.cells, columns, strict=True)
    ) and 2 * sum(map(bool, row.cells)) >= min(3, sum(bool(column.heading) for column in columns) + 1)


def _is_header(found: Table[K], first: Table[K], vocabulary: Vocabulary[K]) -> bool:
    has_known_names = len(found.kinds) > 1 and not vocabulary.names.isdisjoint(found.kinds)
    return found.kinds == first.kinds or (has_known_names and vocabulary.is_enough(found.kinds))
