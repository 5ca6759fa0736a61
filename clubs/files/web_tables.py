"""The tables of a web page, or of Excel 2003's XML. Many registers export one of these, and call it .xls."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from clubs.files.errors import TooManyRowsError, TooMuchInsideError
from clubs.files.limits import MOST_CELLS, MOST_COLUMNS

_START = re.compile(
    r"\s*<(?:\?xml|!doctype|!--|(?:html|head|body|meta|style|table|div|p|h\d|center|title)\b)", re.IGNORECASE
)
_ROWS, _CELLS = ("tr", "row"), ("td", "th", "cell")
_TITLES = ("caption", "h1", "h2", "h3", "h4")
_UNSEEN = ("script", "style", "comment")
_BREAKS = ("br", "p", "div", "li")


@dataclass
class WebTable:
    name: str
    rows: dict[int, list[str]] = field(default_factory=dict)
    merged: list[tuple[int, int, int, int]] = field(default_factory=list)
    covered_to: dict[int, int] = field(default_factory=dict)  # by column, the last row that a cell above spans
    filled: set[int] = field(default_factory=set)  # the numbers of the rows that have text
    number: int = 0
    column: int = 0
    pieces: list[str] | None = None  # of the open cell


def is_markup(text: str) -> bool:
    return bool(_START.match(text) or (text.lstrip().startswith("<") and "</table>" in text.lower()))


def tables_in(text: str, most_rows: int) -> list[WebTable]:
    parser = _Parser(most_rows)
    try:
        parser.feed(text)
    except AssertionError:  # how html.parser refuses a broken declaration
        return []
    parser.handle_endtag("td")
    return [table for table in parser.tables if table.rows]


class _Parser(HTMLParser):
    def __init__(self, most_rows: int) -> None:
        super().__init__()
        self.tables: list[WebTable] = []
        self._open: list[WebTable] = []
        self._title = self._within = ""
        self._cells, self._most_rows = 0, most_rows

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag, values = tag.rpartition(":")[2], {name.rpartition(":")[2]: value or "" for name, value in attrs}
        table = self._open[-1] if self._open else None
        if tag in _UNSEEN or (tag in _TITLES and not (table and table.pieces is not None)):
            self._within, self._title = tag, "" if tag in _TITLES else self._title
        elif tag == "worksheet":
            self._title = values.get("name", "")
        elif tag == "table":
            self._open.append(WebTable(self._title))
            self.tables.append(self._open[-1])
            self._title = ""
        elif table and tag in _ROWS:
            self.handle_endtag("td")
            table.number, table.column = max(table.number + 1, _number(values, "index")), 0
        elif table and tag in _CELLS:
            self.handle_endtag("td")
            self._start_cell(table, values)
        elif table and tag in _BREAKS and table.pieces:
            table.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        tag, table = tag.rpartition(":")[2], self._open[-1] if self._open else None
        if tag == self._within:
            self._within = ""
            if table and tag == "caption":
                table.name, self._title = self._title, ""
        if table and table.pieces is not None and tag in (*_CELLS, *_ROWS, "table"):
            lines = (" ".join(line.split()) for line in "".join(table.pieces).split("\n"))
            table.rows[table.number].append("\n".join(filter(None, lines)))
            table.pieces = None
            if table.rows[table.number][-1]:
                table.filled.add(table.number)
            if len(table.filled) > self._most_rows:
                raise TooManyRowsError(self._most_rows)
        if table and tag == "table":
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if self._within in _TITLES:
            self._title += data
        elif not self._within and self._open and (pieces := self._open[-1].pieces) is not None:
            pieces.append(data.replace("\n", " "))

    def _start_cell(self, table: WebTable, values: dict[str, str]) -> None:
        left = max(table.column, min(_number(values, "index"), MOST_COLUMNS) - 1)
        while table.covered_to.get(left, -1) >= table.number:
            left += 1
        right = left + min(max(_number(values, "colspan") - 1, _number(values, "mergeacross")), MOST_COLUMNS)
        bottom = table.number + max(_number(values, "rowspan") - 1, _number(values, "mergedown"))
        if (right, bottom) != (left, table.number):
            table.merged.append((table.number, left, bottom, right))
            table.covered_to |= dict.fromkeys(range(left, right + 1), bottom)
        self._cells += right + 1 - table.column
        if self._cells > MOST_CELLS:
            raise TooMuchInsideError
        cells = table.rows.setdefault(table.number, [])
        cells += [""] * (left - len(cells))
        table.column, table.pieces = right + 1, []


def _number(values: dict[str, str], name: str) -> int:
    found = re.match(r"\s*([0-9]{1,7})", values.get(name, ""))
    return int(found[1]) if found else 0
