"""The merged cells of an ODS file, which calamine gives only for Excel's formats."""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from clubs.files.limits import MOST_CELLS

Range = tuple[tuple[int, int], tuple[int, int]]  # the row and column of the first cell and of the last, from 0

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def merged_ranges(content: bytes) -> dict[str, list[Range]]:
    """By sheet; nothing for another format. Raises `OverflowError` if a stray cell would make a huge grid."""
    sheets: dict[str, list[Range]] = {}
    ranges: list[Range] = []
    row = width = 0
    for element in _elements(content):
        if element.tag == f"{_TABLE}table":
            sheets[element.get(f"{_TABLE}name", "")], ranges, row, width = ranges, [], 0, 0
        elif element.tag == f"{_TABLE}table-row":
            column, below = 0, row + _count(element, "rows-repeated")
            for cell in element:
                down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                if down * across > 1:
                    ranges.append(((row, column), (row + down - 1, column + across - 1)))
                column += _count(cell, "columns-repeated")
                if len(cell) and (width := max(width, column)) * below > MOST_CELLS:
                    raise OverflowError
            row = below
            element.clear()
    return sheets


def _elements(content: bytes) -> Iterator[Element]:
    with ZipFile(io.BytesIO(content)) as archive:
        if "content.xml" in archive.namelist():
            yield from (element for _event, element in iterparse(archive.open("content.xml")))


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))
