"""The lines of one vCard. vobject's reader of whole cards gives up on one bad line, so it reads them singly."""

import io
import quopri
import re
from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from vobject.base import ParseError, getLogicalLines, parseLine

from clubs.files.decoding import encoding_of

_LONGEST_LINE = 50_000
_MOST_OF_A_KIND = 50
_BETWEEN_MARKS = re.compile("[;=,]")
_PROPERTY = re.compile(r"(?:[\w-]+\.)?([\w-]+)[;:]")
_QUOTED_PRINTABLE = re.compile(r"^\w[^:\n]{0,200}QUOTED-PRINTABLE", re.IGNORECASE | re.MULTILINE)
_ESCAPED = re.compile(r'\\([nN\\,;:"])')
_CHARSET = re.compile(r"UTF-8|ISO-8859-(?:[1-9]|15)|WINDOWS-125[0-8]")


class Line(NamedTuple):
    marks: frozenset[str]  # its parameters and their values, which the versions arrange differently
    value: str  # still escaped


def read_lines(body: str, wanted: Container[str]) -> tuple[dict[str, list[Line]], bool]:
    """The wanted lines by name, and whether each of them could be read."""
    lines: dict[str, list[Line]] = defaultdict(list)
    is_whole = True
    if has_soft_breaks := bool(_QUOTED_PRINTABLE.search(body)):
        body = re.sub(r"=[ \t]+\n", "=\n", body)
    for text, _number in getLogicalLines(io.StringIO(body), has_soft_breaks):
        if (found := _PROPERTY.match(text)) and (name := found[1].upper()) in wanted:
            line = _line(text) if len(text) <= _LONGEST_LINE else None
            if line is None:
                is_whole = False
            elif len(lines[name]) < _MOST_OF_A_KIND:
                lines[name].append(line)
            else:
                return lines, False
    return lines, is_whole


def parts_of(value: str, separator: str, least: int) -> list[str]:
    if "\\" not in value:
        return value.split(separator) + [""] * least
    parts = re.findall(rf"((?:[^\\{separator}]|\\.?)*+)(?:{separator}|\Z)", value, re.DOTALL)
    return [unescaped(part) for part in parts] + [""] * least


def unescaped(value: str) -> str:
    if "\\" not in value:
        return value
    return _ESCAPED.sub(lambda found: "\n" if found[1] in "nN" else found[1], value)


def _line(text: str) -> Line | None:
    head, colon, value = text.partition(":")
    if colon and '"' not in head:  # nearly always, and much quicker
        marks = frozenset(_BETWEEN_MARKS.split(head.upper())[1:])
    else:
        try:
            _name, parameters, value, _group = parseLine(text)
        except ParseError:
            return None
        marks = frozenset(mark for words in parameters for word in words for mark in word.upper().split(","))
    if "QUOTED-PRINTABLE" in marks:
        content = quopri.decodestring(value.encode(errors="replace"))
        charset = min(filter(_CHARSET.fullmatch, marks), default=None)
        value = content.decode(charset or encoding_of(content) or "utf-8", "replace")
    return Line(marks, value)
