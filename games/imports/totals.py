"""Players' totals, pasted from a spreadsheet or typed a line each."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from clubs.files.headings import find_table
from clubs.files.sheets import Row, Sheet, read_sheets
from clubs.look_alikes import name_key
from games.imports.columns import Column, figure_in, is_footer, names_a_player, player_in, recognise, refuse_doubles
from games.imports.lines import BadRow

_MOST_ROWS = 1000
_NAME_AND_NUMBERS = re.compile(r"(?:[0-9]+[.)]? +)?([^0-9]+(?:\([0-9]+\))?)((?: [-0-9]+)+)")


def read_totals(text: str, wanted: Sequence[Column]) -> tuple[dict[str, dict[Column, int | None]], list[BadRow]]:
    """By name. Without headings, the numbers after a name are taken in the order wanted."""
    sheets = [Sheet("", [_parted(row) for row in sheet.rows]) for sheet in read_sheets(text, most_rows=_MOST_ROWS)]
    table = find_table(sheets, recognise, lambda known: names_a_player(known) and not known.isdisjoint(wanted))
    refuse_doubles([own for own in table.guess if own in (*wanted, Column.PLAYER)] if table else [])
    totals: dict[str, dict[Column, int | None]] = {}
    bad_rows = []
    for number, cells in table.rows if table else sheets[0].rows:
        try:
            if not is_footer(cells):
                named = dict(zip(table.guess, cells, strict=True)) if table else _in_order(cells, wanted)
                name = player_in({column: cell for column, cell in named.items() if column})
                if name_key(name) in map(name_key, totals):
                    raise ValueError(_("%(name)s is on the list twice.") % {"name": name})
                totals[name] = {column: figure_in(named[column]) for column in wanted if column in named}
        except ValueError as error:
            bad_rows.append(BadRow(number, number, str(error)))
    return totals, bad_rows


def _parted(row: Row) -> Row:
    """A typed line has only spaces between its parts."""
    if len(row.cells) > 1:
        return row
    line = " ".join(row.cells[0].split())[:200]
    if found := _NAME_AND_NUMBERS.fullmatch(line):
        return Row(row.number, (found[1].strip(), *found[2].split()))
    return Row(row.number, tuple(line.split())) if all(map(recognise, line.split())) else row


def _in_order(cells: Sequence[str], wanted: Sequence[Column]) -> dict[Column | None, str]:
    name, *figures = cells[1:] if cells[1:] and not any(map(str.isalpha, cells[0])) else cells  # after any rank
    if not 0 < len(figures) <= len(wanted):
        message = _("After the name there should be these numbers: %(headings)s. Or put a row of headings on top.")
        raise ValueError(message % {"headings": ", ".join(str(column.label).lower() for column in wanted)})
    return {Column.PLAYER: name, **dict(zip(wanted, figures, strict=False))}
