"""Several sheets of one layout, whose columns may be in another order. The lists of one sheet are joined likewise.

Tiistai:  Nimi  Puhelin
Torstai:  Puh.  Nimi  Huom.   →   Nimi  Puhelin  Huom.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from clubs.files.tables.columns import keys_of
from clubs.files.tables.table import Column, K, LeftOut, Place, Reason, Table, TableRow


def joined(tables: Sequence[Table[K]]) -> Table[K]:
    if len(tables) == 1:
        return tables[0]
    columns: dict[str, Column[K]] = {}
    keys = [_add_columns(columns, table) for table in tables]
    sheets = list(dict.fromkeys(name for table in tables for name in table.sheets))
    whole = Table(list(columns.values()), [], [], [note for table in tables for note in table.notes])
    for part, (table, its_keys) in enumerate(zip(tables, keys, strict=True)):
        order = [its_keys.index(key) if key in its_keys else None for key in columns]
        whole.rows.extend(_moved(row, part, order, len(sheets) > 1) for row in table.rows)
        whole.left_out.extend(
            LeftOut(_moved(row, part, range(len(row.cells)) if why == Reason.TITLE else order, len(sheets) > 1), why)
            for row, why in table.left_out
        )
    note = _("These sheets have the same layout: %(sheets)s.") % {"sheets": ", ".join(sheets)}
    return whole.noting(note) if len(sheets) > 1 else whole


def _add_columns(columns: dict[str, Column[K]], table: Table[K]) -> list[str]:
    """The key among `columns` for each of the table's own. Headings with numbers, such as days, must be the same."""
    keys = keys_of(table.columns)
    for index, column in enumerate(table.columns):
        if keys[index] not in columns and not any(map(str.isdigit, str(column))):
            free = (key for key, other in columns.items() if key not in keys and _is_same(column, other, table))
            keys[index] = next(free, keys[index])
    for key, column in zip(keys, table.columns, strict=True):
        columns.setdefault(key, column)
    return keys


def _is_same(column: Column[K], other: Column[K], table: Table[K]) -> bool:
    return bool(column.meaning) and column.meaning == other.meaning and table.meanings.count(column.meaning) == 1


def _moved(row: TableRow, part: int, order: Sequence[int | None], names_the_sheet: bool) -> TableRow:
    label = ", ".join(filter(None, (row.sheet if names_the_sheet else "", row.place.label)))
    cells = tuple(["" if index is None else row.cells[index] for index in order])
    return TableRow(Place(part, row.place.number, label), cells, *row[2:])
