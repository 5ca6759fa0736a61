"""A league table as one page shows it: sorted, searched, and with one figure for a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from games.leagues.explaining import minimum_sentence
from games.leagues.figures import Column
from games.leagues.table import BY_NAME, LeagueTable, Row

_ANYONE = UUID(int=0)
_UNDER_THE_NAME = 2  # figures, on a phone; the name leads to the rest


class Line(NamedTuple):
    row: Row
    address: str
    cells: Sequence[tuple[str, bool, str]]  # the address of its games, whether it is the main one, and the figure
    other_figures: str


@dataclass(frozen=True)
class Arrangement:
    table: LeagueTable
    order: str = ""
    search: str = ""

    @cached_property
    def main_column(self) -> Column:
        """The one figure that a phone has room for."""
        return next((column for column in self.table.columns if column.key == self.order), self.table.columns[0])

    def groups(self) -> list[tuple[str, list[Line]]]:
        """Each under its heading: the ranked, then those short of the minimum."""
        lines = list(self._lines())
        below = [] if self.order == BY_NAME else [line for line in lines if not line.row.rank]
        groups = [("", lines[: len(lines) - len(below)]), (minimum_sentence(self.table) if below else "", below)]
        return [group for group in groups if group[1]]

    def _lines(self) -> Iterator[Line]:
        address = self.table.competition.address("breakdown", _ANYONE)  # reversing it for each row is slow
        main, columns = self.main_column, self.table.columns
        others = (at for at, column in enumerate(columns) if column is not main)
        under_the_name = sorted(others, key=lambda at: columns[at].metric.is_mean)[:_UNDER_THE_NAME]  # the shortest
        for row in self.table.arranged(self.order, self.search):
            row_address = address.replace(str(_ANYONE), str(row.member.public_id))
            figures = zip(columns, row.shown, strict=True)
            cells = [(f"{row_address}&figure={column.key}", column is main, shown) for column, shown in figures]
            # Three words stay together. More might not fit a phone's line.
            told = (columns[at].phrase(row.shown[at]).replace(" ", "\u00a0", 2) for at in under_the_name)
            yield Line(row, row_address, cells, ", ".join(filter(None, told)))
