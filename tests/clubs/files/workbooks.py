"""Workbooks for tests: as openpyxl saves them, and with their insides changed."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def parts_of(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_rows(xml, prologue="", strings=""):
    parts = parts_of(saved(workbook()))
    parts[SHEET] = f'{prologue}<worksheet><dimension ref="A1"/><sheetData>{xml}</sheetData></worksheet>'
    parts["xl/sharedStrings.xml"] = f"<sst>{strings}</sst>"
    return zipped(parts)
