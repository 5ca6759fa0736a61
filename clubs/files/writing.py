"""Tables that open rightly with a double click in Finnish Excel, and in which no text can run."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PrintPageSetup
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from clubs.files.cells import guarded_for_csv, guarded_for_xlsx, tidy
from clubs.files.dates import written

Value = str | int | Decimal | date | None

# Every separator that a reader might guess, not only ours.
_NEEDS_QUOTES = re.compile(r'[;,|"\t\n]')
_LOOKS_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_NOT_IN_A_TITLE = re.compile(r"[][\\/*?:'\s]+")
_LONGEST_TITLE = 31
_A4 = 9
_WIDEST_COLUMN = 50


def as_csv(rows: Iterable[Sequence[Value]]) -> bytes:
    return "".join(";".join(map(_csv_cell, row)) + "\r\n" for row in rows).encode("utf-8-sig")


def as_xlsx(rows: Iterable[Sequence[Value]], title: str) -> bytes:
    table = list(rows)
    book = Workbook(write_only=True)
    sheet = book.create_sheet(_NOT_IN_A_TITLE.sub(" ", tidy(title))[:_LONGEST_TITLE].strip() or None)
    sheet.freeze_panes = "A2"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup = PrintPageSetup(orientation="landscape", paperSize=_A4, fitToHeight=0)
    for index in range(max(map(len, table), default=0)):
        longest = max(len(str(row[index] or "")) for row in table if index < len(row))
        sheet.column_dimensions[get_column_letter(index + 1)].width = min(longest + 3, _WIDEST_COLUMN)
    for number, row in enumerate(table):
        sheet.append([_xlsx_cell(sheet, value, is_heading=number == 0) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _csv_cell(value: Value) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return written(value)
    if isinstance(value, int | Decimal):
        return f"{Decimal(value):f}".replace(".", ",")
    text = guarded_for_csv(tidy(str(value)))  # str() for a lazy translation
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _xlsx_cell(sheet: Worksheet, value: Value, *, is_heading: bool) -> Cell | None:
    if value is None or value == "":
        return None
    cell = WriteOnlyCell(sheet)
    if isinstance(value, date):
        cell.value, cell.number_format = value, "d.m.yyyy"
    elif isinstance(value, int | Decimal):
        cell.value = value
    else:
        cell.value = _LOOKS_ESCAPED.sub("_x005F_", guarded_for_xlsx(tidy(str(value))))
        # openpyxl takes a leading = for a formula, and Excel does too once a cell that is not "@" is edited.
        cell.data_type, cell.number_format = "s", "@"
    if is_heading:
        cell.font = Font(name="Calibri", size=11, bold=True)
    return cell
