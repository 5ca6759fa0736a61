"""What a sheet's name, or a title over some rows, says about the people in them."""

import re
from dataclasses import replace
from functools import cache

from django.utils.translation import gettext as _

from clubs.files.tables.table import Column, Table, TableRow
from clubs.lists.fields import NAME_FIELDS, Field
from clubs.lists.statuses import Status, status_of_group

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


def with_statuses(table: Table[Field]) -> Table[Field]:
    """Those under "Eronneet" have left. That becomes a column, which the leader can leave out like any other."""

    @cache
    def label(*titles: str) -> str:
        status = next(filter(None, map(status_of_group, titles)), "")
        return str(Status(status).label) if status else ""

    def label_of(row: TableRow) -> str:
        return label(row.section or row.title.rpartition("\n")[2], row.sheet)

    if not any(map(label_of, table.rows)):
        return table
    columns = [*table.columns, Column("", _("From a title"), Field.STATUS)]
    note = _("A title or a sheet’s name tells who are guests, on a break, former members or deceased.")
    return table.reshaped(columns, lambda row: row._replace(cells=(*row.cells, label_of(row)))).noting(note)


def without_earlier_years(table: Table[Field]) -> Table[Field]:
    """Last year's sheet has mostly the same people, with older details and those who have since gone."""
    years = {sheet: max(found) for sheet in table.sheets if (found := _YEAR.findall(sheet))}
    if len(set(years.values())) < 2:
        return table
    indexes = [index for index, meaning in enumerate(table.meanings) if meaning in NAME_FIELDS]
    names: dict[str, set[str]] = {sheet: set() for sheet in table.sheets}
    for row in table.rows:
        names[row.sheet].add(" ".join(row.cells[index] for index in indexes).casefold())
    later: set[str] = set()
    earlier = []
    for year in sorted(set(years.values()), reverse=True):
        sheets = [sheet for sheet in years if years[sheet] == year]
        earlier += [sheet for sheet in sheets if 2 * len(names[sheet] & later) > len(names[sheet])]
        later = later.union(*(names[sheet] for sheet in sheets))
    note = _("The sheets of earlier years have mostly the same people. They are read only if you tick them.")
    return replace(table, unticked=earlier).noting(note) if earlier else table
