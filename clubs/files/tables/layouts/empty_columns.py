"""Empty columns. One may shadow a filled column of the same meaning, as in the answers to a web form.

Name   Nimi   Puhelin
       Aino   040 …     →   Nimi   Puhelin
"""

from django.utils.translation import gettext as _

from clubs.files.tables.table import K, Table


def dropped(table: Table[K]) -> Table[K]:
    filled = [index for index in range(len(table.columns)) if any(row.cells[index] for row in table.rows)]
    if not filled:
        return table
    empty = [str(own) for index, own in enumerate(table.columns) if own.heading and index not in filled]
    notes = [_("These columns are empty: %(columns)s.") % {"columns": ", ".join(empty)}] if empty else []
    return table.narrowed(filled).noting(*notes)
