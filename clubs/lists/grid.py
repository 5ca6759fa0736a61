"""A member list as columns of text, with no identity number left in it."""

import re
from dataclasses import dataclass
from datetime import date

from clubs.files.headings import Table, find_table, other_sheets, padded
from clubs.files.sheets import Row, Sheet
from clubs.lists.fields import NAME_FIELDS, Field
from clubs.lists.guessing import guess_fields, is_contact
from clubs.lists.headings import recognise
from clubs.lists.identity_numbers import is_identity_column, without_identity_numbers

_SURELY_HEADINGS = NAME_FIELDS | {Field.PHONE, Field.EMAIL, Field.BORN, Field.ADDRESS, Field.STREET}
_FOOTER = re.compile(
    r"(?:(?:kaikki |grand )?(?:yhteensä|yht|totals?)|jäseniä|jäsenmäärä|lukumäärä|päivitetty|tulostettu|updated"
    r"|printed)(?![-\w])|\d+ (?:jäsentä|henkilöä|hlöä?|kpl|members|people)\b",
    re.IGNORECASE,
)
_TITLE = re.compile(r"jäsenet\b|jäsenlista|luettelo|rekisteri|yhteystiedot|\bmembers\b|\bmember list", re.IGNORECASE)


@dataclass(frozen=True)
class Grid:
    headings: list[str]
    fields: list[Field | None]
    rows: list[Row]
    are_cards: bool
    lost_a_column: bool  # of identity numbers
    censored: list[int]  # the rows that had one in some other cell
    damaged: list[int]  # the cards that could be read only in part
    other_sheets: list[str]  # that look like lists too, and were not read


def from_sheets(sheets: list[Sheet], today: date) -> Grid:
    table = find_table(sheets, recognise, _is_enough)
    if table is None or (len(set(table.guess) - {None}) < 2 and any(map(is_contact, table.headings))):
        longest = max(sheets, key=lambda sheet: len(sheet.rows))
        table, others = _without_known_headings(longest), [sheet.name for sheet in sheets if sheet is not longest]
    else:
        others = other_sheets(sheets, table, recognise, _is_enough)
    people = [row for row in table.rows if not _is_title_or_footer(row, table.guess)]
    secret = [
        is_identity_column(heading, [row.cells[index] for row in people])
        for index, heading in enumerate(table.headings)
    ]
    shown = [index for index, is_secret in enumerate(secret) if not is_secret]
    rows, censored = censor([Row(row.number, tuple(row.cells[index] for index in shown)) for row in people])
    headings = [without_identity_numbers(table.headings[index]) for index in shown]
    columns = [[row.cells[index] for row in rows] for index in range(len(shown))]
    fields = guess_fields(headings, [table.guess[index] for index in shown], columns, today)
    filled = [index for index, column in enumerate(columns) if any(column)]
    return Grid(
        headings=[headings[index] for index in filled],
        fields=[fields[index] for index in filled],
        rows=[Row(row.number, tuple(row.cells[index] for index in filled)) for row in rows],
        are_cards=False,
        lost_a_column=any(secret),
        censored=censored,
        damaged=[],
        other_sheets=others,
    )


def censor(rows: list[Row]) -> tuple[list[Row], list[int]]:
    """The rows without identity numbers, and the numbers of those that had one."""
    clean = [Row(row.number, tuple(map(without_identity_numbers, row.cells))) for row in rows]
    return clean, [row.number for row, cleaned in zip(rows, clean, strict=True) if row != cleaned]


def _is_enough(known: set[Field]) -> bool:
    """A lone "Eronnut" or "Maa" may be somebody's value, not a heading."""
    return len(known) > 1 or bool(known & _SURELY_HEADINGS)


def _without_known_headings(sheet: Sheet) -> Table[Field]:
    rows = padded([row for row in sheet.rows if not _is_title_or_footer(row, ())] or sheet.rows)
    first, *others = rows
    unknown = (None,) * len(first.cells)
    contacts = [
        heading
        for index, heading in enumerate(first.cells)
        if 2 * sum(is_contact(row.cells[index]) for row in others[:20]) > len(others[:20])
    ]
    # Words where the rest have phones and e-mail addresses are headings, in some other language.
    if contacts and all(first.cells) and not re.search(r"[\d@]", "".join(first.cells)) and _are_words(contacts):
        return Table(first.cells, unknown, others)
    return Table(("",) * len(first.cells), unknown, rows)


def _are_words(cells: list[str]) -> bool:
    return all(len(cell) > 2 and not cell.lower().startswith(("ei ", "no ", "n/a")) for cell in cells)


def _is_title_or_footer(row: Row, guess: tuple[Field | None, ...]) -> bool:
    filled = [cell for cell in row.cells if cell]
    names = [cell for cell, field in zip(row.cells, guess, strict=False) if cell and field in NAME_FIELDS]
    if len(filled) == 1 and _TITLE.search(filled[0]):
        return True
    return bool(_FOOTER.match((names or filled)[0])) and not any("@" in cell for cell in filled)
