"""Finding the table in a file: which sheet it is on, and which row names its columns."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from django.utils.translation import gettext as _

from clubs.files.sheets import Row, Sheet

K = TypeVar("K")

DEEPEST_HEADER = 30  # rows with something in them
_LONGEST_HEADING = 100
_RULE_OR_SUM = re.compile(r"[-–—=_ ]+|(?:yhteensä|yht|(?:grand )?totals?)[\W\d]*", re.IGNORECASE)


@dataclass(frozen=True)
class Table(Generic[K]):
    """All three are equally wide. A column with values but no heading has a blank one."""

    headings: tuple[str, ...]
    guess: tuple[K | None, ...]
    rows: list[Row]


def plain(heading: str) -> str:
    """Only the letters and digits, in lower case and without accents: "Sähkö-posti 2:" is "sahkoposti2"."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", heading).casefold())


def find_table(
    sheets: Iterable[Sheet], recognise: Callable[[str], K | None], is_enough: Callable[[set[K]], bool]
) -> Table[K] | None:
    """The table under the row with the most kinds of known heading. `recognise` gets each cell as it is written."""
    meaning = cache(lambda cell: recognise(cell) if 0 < len(cell) <= _LONGEST_HEADING else None)
    best: tuple[Sheet, int] | None = None
    best_score = (False, 0)
    for sheet in sheets:
        for index, row in enumerate(sheet.rows[:DEEPEST_HEADER]):
            known = {key for key in map(meaning, row.cells) if key is not None}
            score = (index + 1 < len(sheet.rows), len(known))  # an empty template loses to a filled sheet
            if known and score > best_score and is_enough(known):
                best, best_score = (sheet, index), score
    if best is None:
        return None
    sheet, index = best
    header = sheet.rows[index]
    below = (row for row in sheet.rows[index + 1 :] if not _repeats(header, row) and not _is_rule_or_sum(row))
    header, *rows = padded([header, *below])
    return Table(header.cells, tuple(map(meaning, header.cells)), rows)


def other_sheets(
    sheets: Sequence[Sheet], read: Table[K], recognise: Callable[[str], K | None], is_enough: Callable[[set[K]], bool]
) -> list[str]:
    """The names of the sheets that hold some other table than the one read."""
    tables = {sheet.name: find_table([sheet], recognise, is_enough) for sheet in sheets if len(sheets) > 1}
    return [name for name, own in tables.items() if own and own.rows and own != read]


def notice_of_other_sheets(names: Sequence[str]) -> str:
    message = _("Only one sheet was read. Save each of these as a file of its own: %(sheets)s.")
    return message % {"sheets": ", ".join(names)} if names else ""


def padded(rows: Sequence[Row]) -> list[Row]:
    width = max(len(row.cells) for row in rows)
    return [Row(row.number, row.cells + ("",) * (width - len(row.cells))) for row in rows]


def _is_rule_or_sum(row: Row) -> bool:
    """Dashes under the header, or "Yhteensä" with nothing but numbers."""
    return bool(_RULE_OR_SUM.fullmatch(" ".join(row.cells).lstrip()))


def _repeats(header: Row, row: Row) -> bool:
    return len(row.cells) == len(header.cells) and all(
        cell.casefold() == heading.casefold() for cell, heading in zip(row.cells, header.cells, strict=True)
    )
