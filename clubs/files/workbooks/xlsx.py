"""Readies an XLSX file for calamine, which shows an error or an uncalculated formula as a blank cell."""

import io
import re
from collections.abc import Iterator
from typing import IO
from zipfile import ZipFile

from clubs.files.limits import MOST_CELLS

LARGEST_UNPACKED = 300_000_000  # a million formatted but empty rows fit
_LARGEST_KEPT = 50_000_000
_CHUNK = 128 * 1024
_ROW = b'<row r="'
_FILLED = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]*><(?!/)')
_ERROR = re.compile(rb' t="e"(?=[^<>]*><[fv])')
_UNCALCULATED = re.compile(rb'<c( r="\w+")(?![^>]* t="str")[^>]*><f[^>]*>([^<]+)</f>(?:<v ?/>|<v></v>)?</c>')


def prepared(content: bytes) -> bytes:
    """Raises `OverflowError` for more than a list needs."""
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as original, ZipFile(copy, "w") as archive:
        for name in dict.fromkeys(original.namelist()):
            with original.open(name) as source, archive.open(name, "w") as target:
                for rows in _within_reach(_whole_rows(source)):
                    target.write(_UNCALCULATED.sub(rb'<c\1 t="str"><v>=\2</v></c>', _ERROR.sub(b' t="str"', rows)))
                    if copy.tell() > _LARGEST_KEPT:
                        raise OverflowError
    return copy.getvalue()


def _whole_rows(source: IO[bytes]) -> Iterator[bytes]:
    """Without long runs of rows that have no values: formatting whole columns can save a million."""
    rest = b""
    while chunk := source.read(_CHUNK):
        rows, start, rest = (rest + chunk).rpartition(_ROW) if _ROW in chunk else (rest + chunk, b"", b"")
        if not (start and rows.startswith(_ROW)) or any(tag in rows for tag in (b"v>", b"is>", b"f>")):
            yield rows
        rest = start + rest
    yield rest


def _within_reach(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Where the system cannot limit the worker's memory, this keeps a stray cell from making a huge grid."""
    width = height = 0
    for piece in pieces:
        if cells := _FILLED.findall(piece):
            width = max(width, *map(_column_number, {letters for letters, _row in cells}))
            height = max(height, int(cells[-1][1]))
        if width * height > MOST_CELLS:
            raise OverflowError
        yield piece


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
