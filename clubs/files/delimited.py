"""Rows of text: CSV, TSV, and what a spreadsheet puts on the clipboard."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from clubs.files.errors import TooMuchInsideError, UnreadableFileError

_SEPARATORS = "\t;,|"  # the less often one occurs within a cell, the earlier
_STATED_SEPARATOR = re.compile(rf"sep=([{_SEPARATORS}])[{_SEPARATORS} ]*(?:\n|\Z)", re.IGNORECASE)
_CODE_FENCE = re.compile(r"\s*```\w*\n(.*\n)```\s*", re.DOTALL)
_QUOTED = re.compile(rf'(?<![^{_SEPARATORS}\n]) ?"(?:[^"]|"")*+"')
_SURNAME_COMMA_NAME = re.compile(r"[^,\d@]+(?:, [^,\d@]+)?")
_LONGEST_IN_EXCEL = 2**20  # rows, blank ones too
_SAMPLE = 50_000


def numbered_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1]
    if stated := _STATED_SEPARATOR.match(text):
        separator, text = stated[1], text[stated.end() :]  # Excel does not show that line as a row
    else:
        separator = separator_of(text)
    return _split(text.rstrip(separator + " \n"), separator)


def separator_of(text: str) -> str:
    """The one that splits the most lines into the same number of cells."""
    every_line = _QUOTED.sub("x", text[:_SAMPLE]).split("\n")
    lines = [line for line in every_line if line.strip(_SEPARATORS + " ")][:200] or every_line
    widths = {each: Counter(line.count(each) for line in lines if each in line) for each in _SEPARATORS}
    most_split = max(counts.total() for counts in widths.values())
    if not most_split or _is_one_column_of_names(lines):
        return "\t"
    likely = [each for each in _SEPARATORS if widths[each].total() >= most_split * 0.6]
    return "\t" if "\t" in likely else max(likely, key=lambda each: max(widths[each].values()))


def _is_one_column_of_names(lines: list[str]) -> bool:
    return "," not in lines[0] and all(
        _SURNAME_COMMA_NAME.fullmatch(line) and not set(line) & set("\t;|") for line in lines
    )


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    file = io.StringIO(text)
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    while (start := file.tell()) < len(text):
        number += 1
        if number > _LONGEST_IN_EXCEL:
            raise TooMuchInsideError
        try:
            cells = next(reader)
        except csv.Error:
            file.seek(start)
            cells = _with_quotes_as_text(file.readline(), separator, number)
        # Two ditto marks in pasted rows pair up as quotes around everything between them.
        if separator == "\t" and any("\t" in cell and "\n" in cell for cell in cells):
            raise _unclosed_quote(number)
        if any(cells):
            yield number, cells


def _with_quotes_as_text(line: str, separator: str, number: int) -> list[str]:
    """A line such as `"Masa" Kokeilu;040…`, whose quotes close but do not enclose a whole cell."""
    if line.count('"') % 2:
        raise _unclosed_quote(number)
    if len(line) > csv.field_size_limit():
        raise TooMuchInsideError
    cells = re.findall(rf' *(?:"((?:[^"]|"")*+)" *|([^{separator}]*))[{separator}]', line.rstrip("\n") + separator)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]


def _unclosed_quote(number: int) -> UnreadableFileError:
    return UnreadableFileError(
        _('Row %(row)s has a quotation mark (") that is never closed. Remove it, and try again.') % {"row": number}
    )
