"""Empty columns. One may shadow a filled column of the same meaning, as in the answers to a web form.

Name   Nimi   Puhelin
       Aino   040 …     →   Nimi   Puhelin
"""

from dataclasses import replace

from django.utils.translation import gettext as _

from clubs.files.tables.table import K, LeftOut, Reason, Table


def dropped(table: Table[K]) -> Table[K]:
    filled = [index for index in range(len(table.columns)) if any(row.cells[index] for row in table.rows)]
    if not filled:
        return table
    empty = [str(column) for index, column in enumerate(table.columns) if column.heading and index not in filled]
    notes = [_("These columns are empty: %(columns)s.") % {"columns": ", ".join(empty)}] if empty else []
    left_out = [
        _moved_to(filled[0], omitted)
        if omitted.reason == Reason.SECTION and not any(omitted.row.cells[at] for at in filled)
        else omitted
        for omitted in table.left_out
    ]
    return replace(table, left_out=left_out).narrowed(filled).noting(*notes)


def _moved_to(index: int, title: LeftOut) -> LeftOut:
    """A title between the rows may be all that its own column has."""
    cells = tuple(title.row.text if at == index else "" for at in range(len(title.row.cells)))
    return title._replace(row=title.row._replace(cells=cells))
