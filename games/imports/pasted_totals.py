"""Players' totals, pasted from a spreadsheet or typed a line each."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from clubs import names
from clubs.files.errors import UnreadableFileError
from clubs.files.sheets import Row, Sheet, read_sheets
from clubs.files.tables.reading import read_table
from clubs.files.tables.table import Place
from clubs.files.tables.vocabulary import Vocabulary
from clubs.look_alikes import name_key
from games.imports.reading.book import BadRow
from games.imports.reading.cells import figure_in
from games.imports.reading.columns import NAMES, Column, names_a_player, recognise
from games.imports.reading.layouts.name_in_parts import checked, parts_of

_MOST_ROWS = 1000
_NAME_AND_NUMBERS = re.compile(r"(?:[0-9]+[.)]? +)?([^0-9]+(?:\([0-9]+\))?)((?: [-0-9]+)+)")


def read_totals(text: str, wanted: Sequence[Column]) -> tuple[dict[str, dict[Column, int | None]], list[BadRow]]:
    """By name. Without headings, the numbers after a name are taken in the order wanted."""
    sheets = [Sheet("", [_parted(row) for row in sheet.rows]) for sheet in read_sheets(text, most_rows=_MOST_ROWS)]
    vocabulary = Vocabulary(
        Column, _recognise, lambda known: names_a_player(known) and not known.isdisjoint(wanted), NAMES
    )
    table = read_table(sheets, vocabulary, most_rows=_MOST_ROWS)
    if twice := [column for column in (*wanted, Column.PLAYER) if table.meanings.count(column) > 1]:
        message = _("Two columns both mean “%(column)s”. Remove or rename one of them.")
        raise UnreadableFileError(message % {"column": twice[0].label})
    has_headings = vocabulary.is_enough(table.kinds)
    rows = [row[:2] for row in table.rows] if has_headings else [(Place(0, at), cells) for at, cells in sheets[0].rows]
    totals: dict[str, dict[Column, int | None]] = {}
    bad_rows = []
    for place, cells in (row for row in rows if recognise(next(filter(None, row[1]), "")) is not Column.TOTAL):
        try:
            named = dict(zip(table.meanings, cells, strict=True)) if has_headings else _in_order(cells, wanted)
            parts = (named.get(column, "") for column in (Column.PLAYER, Column.GIVEN_NAME, Column.FAMILY_NAME))
            name = checked(names.tidy(" ".join(parts_of(*parts))))
            if name_key(name) in map(name_key, totals):
                raise ValueError(_("%(name)s is on the list twice.") % {"name": name})
            totals[name] = {column: figure_in(named[column]) for column in wanted if column in named}
        except ValueError as error:
            bad_rows.append(BadRow(place, place, str(error)))
    return totals, bad_rows


def _recognise(heading: str) -> Column | None:
    """Here every figure is a total: "Pisteet yhteensä" is the points."""
    return recognise(re.sub(r"(?i)\b(?:yhteensä|yht|total|in all)\b", "", heading))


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
