"""What an import knows about its own kind of table."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from clubs.files.sheets import Row
from clubs.files.tables.table import K, Table, TableRow

_LONGEST_HEADING = 100


class LoneCell(NamedTuple, Generic[K]):
    """The only filled cell of its row: a title, or an entry of which little is known."""

    text: str
    meaning: K | None  # of its column
    kinds: set[K]  # of all the columns
    is_merged: bool  # across columns
    opens_a_group: bool  # it is first or follows a blank row, and a fuller row comes next
    follows_a_blank: bool  # but is followed by none, as it would be in a list spaced throughout
    neighbours: Sequence[str]  # its column's values in some fuller rows; none if such rows are few


def _is_set_apart(cell: LoneCell[K]) -> bool:
    return cell.is_merged or cell.opens_a_group


def _is_never(table: Table[K], row: TableRow) -> bool:
    return False


def _are_not(upper: Sequence[str], lower: Sequence[str]) -> bool:
    return False


def _are_words_above_numbers(rows: Sequence[Row]) -> bool:
    first, *others = (any(map(str.isdigit, "".join(row.cells))) for row in rows[:5])
    return not first and any(others)


@dataclass(frozen=True)
class Vocabulary(Generic[K]):
    kind: type[K]  # all that a column can mean
    recognise: Callable[[str], K | None]  # a heading, as it is written
    is_enough: Callable[[set[K]], bool]  # for a row with these headings to be the header
    names: frozenset[K]  # the columns that say who a row is about
    is_same_layout: Callable[[set[K], set[K]], bool] = operator.eq  # for two sheets to be read as one
    is_section: Callable[[LoneCell[K]], bool] = _is_set_apart
    is_footer: Callable[[Table[K], TableRow], bool] = _is_never  # besides rules and sums
    has_unknown_header: Callable[[Sequence[Row]], bool] = _are_words_above_numbers  # asked if no heading is known
    joins_unknown: bool = False  # sheets with no known heading, although their headings differ, as names do
    are_one_header: Callable[[Sequence[str], Sequence[str]], bool] = _are_not  # two rows whose headings do not tell

    def meaning_of(self, heading: str) -> K | None:
        return self.recognise(heading) if 0 < len(heading) <= _LONGEST_HEADING else None
