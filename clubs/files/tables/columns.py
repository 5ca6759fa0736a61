"""Making a table's columns, and telling them apart."""

from collections import Counter
from collections.abc import Sequence

from openpyxl.utils import get_column_letter

from clubs.files.tables.table import Column, K, Table
from clubs.files.tables.vocabulary import Vocabulary

_SAMPLE = 30


def columns_under(headings: Sequence[str], vocabulary: Vocabulary[K]) -> list[Column[K]]:
    return [
        Column(get_column_letter(number), " ".join(heading.split()), vocabulary.meaning_of(heading))
        for number, heading in enumerate(headings, 1)
    ]


def keys_of(columns: Sequence[Column[K]]) -> list[str]:
    """Each column's heading, numbered since it may repeat."""
    seen: Counter[str] = Counter()
    keys = []
    for column in columns:
        heading = f"{column.above} {column.heading}".strip().casefold()
        seen[heading] += 1
        keys.append(f"{heading}#{seen[heading]}")
    return keys


def shapes_of(table: Table[K]) -> list[str]:
    """What most values of each column are made of, which is all that tells the layout of a table with no header."""
    columns = (Counter(map(_shape, table.values(index)[:_SAMPLE])) for index in range(len(table.columns)))
    return [max(shapes, key=shapes.__getitem__, default="") for shapes in columns]


def has_header(table: Table[K]) -> bool:
    return any(column.heading for column in table.columns)


def _shape(cell: str) -> str:
    if "@" in cell:
        return "address"
    if not any(map(str.isalpha, cell)):
        return "number"
    return "mixed" if any(map(str.isdigit, cell)) else "words" if " " in cell else "word"
