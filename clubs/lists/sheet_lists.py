"""The sheets of a member list as one table, with what each column probably holds."""

from dataclasses import replace
from datetime import date

from clubs.files.sheets import Sheet
from clubs.files.tables.reading import read_table
from clubs.files.tables.table import Table
from clubs.lists import groups
from clubs.lists.fields import Field
from clubs.lists.guessing import guess_fields, is_contact
from clubs.lists.identity_numbers import censored, masked
from clubs.lists.problems import Problem
from clubs.lists.vocabulary import VOCABULARY, WITHOUT_HEADINGS


def from_sheets(sheets: list[Sheet], today: date, most_rows: int) -> tuple[Table[Field], list[Problem]]:
    sheets = [replace(sheet, rows=[row._replace(cells=masked(row.cells)) for row in sheet.rows]) for sheet in sheets]
    table = read_table(sheets, VOCABULARY, most_rows=most_rows)
    if len(table.kinds) == 1 and any(is_contact(column.heading) for column in table.columns):  # "Aino; pelaaja; 040 …"
        table = read_table(sheets, WITHOUT_HEADINGS, most_rows=most_rows)
    table, problems = censored(table)
    table = table.with_meanings(guess_fields(table, today))
    return groups.with_statuses(groups.without_earlier_years(table)), problems
