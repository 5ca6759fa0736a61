"""Personal identity numbers, which a club has no need to keep and so are never read."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from clubs.files.headings import plain
from clubs.files.tables.table import Table, TableRow
from clubs.lists.fields import Field
from clubs.lists.problems import Problem

_HEADING = re.compile(
    r"henkilotunnu|henkilotun$|henktun|sosiaaliturva|^sotu|sotu$|^hetu|hetu$|^htunnus|loppuosa|personbeteckning"
    r"|personnummer|^ssn$|socialsecurity|identity(code|number)|personalid|nationalid|governmentid"
)
_NUMBER = re.compile(
    r"(?<!\d)((?:[0-2]\d|3[01])(?:0[1-9]|1[0-2])\d\d)( ?[-+\u2010-\u2015] ?|[A-FU-Y]| ?)(\d{3})([0-9A-Y])(?![0-9A-Z])",
    re.IGNORECASE,
)
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_CHECK_CHARACTERS = "0123456789ABCDEFHJKLMNPRSTUVWXY"
_MASK = "▒"


def masked(cells: Sequence[str]) -> tuple[str, ...]:
    """Done first of all, so that no title or left-out row that is quoted can show one."""
    return tuple([without_identity_numbers(cell, _MASK) if len(cell) > 9 else cell for cell in cells])


def censored(table: Table[Field], *, are_cards: bool = False) -> tuple[Table[Field], list[Problem]]:
    """A table of masked cells without its masks, and without any column that is for identity numbers."""
    shown = [index for index in range(len(table.columns)) if are_cards or not _is_identity_column(table, index)]
    column = _("The column of identity numbers was left out unread. A club does not need them.")
    problems = [Problem(None, column)] if len(shown) < len(table.columns) else []
    table = table.narrowed(shown)

    def unmasked(row: TableRow) -> TableRow:
        if _MASK not in "".join(row.cells):
            return row
        problems.append(Problem(row.place, _("An identity number was left out."), are_cards))
        return row._replace(cells=tuple(cell.replace(_MASK, "").strip() for cell in row.cells))

    rows = [unmasked(row) for row in table.rows]
    left_out = [omitted._replace(row=unmasked(omitted.row)) for omitted in table.left_out]
    return replace(table, rows=rows, left_out=left_out), problems


def _is_identity_column(table: Table[Field], index: int) -> bool:
    cells = table.values(index)
    return bool(cells and _HEADING.search(plain(str(table.columns[index])))) or 2 * cells.count(_MASK) > len(cells)


def without_identity_numbers(text: str, mask: str = "") -> str:
    if not _NUMBER.search(text) or _UUID.fullmatch(text):
        return text
    return _NUMBER.sub(lambda found: mask if _is_one(found) else found[0], text).strip()


def _is_one(found: re.Match[str]) -> bool:
    """A mistyped one counts too, unless it could as well be a phone number."""
    birth, mark, serial, check = found.groups()
    if not check.isdigit() or mark.isalpha():
        return True
    if not mark.strip():
        return False
    return not birth.startswith(("04", "05")) or _CHECK_CHARACTERS[int(birth + serial) % 31] == check
