"""A file of results, read row by row."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from clubs.files import carrying
from clubs.files.dates import order_of, read_day
from clubs.files.errors import UnreadableFileError
from clubs.files.headings import Table, find_table, notice_of_other_sheets, other_sheets
from clubs.files.sheets import Row, read_sheets
from games.imports.columns import Column, figure_in, is_footer, names_a_player, player_in, recognise, refuse_doubles
from scoring.cardgame import CardGame
from scoring.outcome import Figures
from scoring.registry import game_called

MOST_ROWS = 100_000
FIGURES = (Column.PLACE, Column.POINTS, Column.CARDS_LEFT)  # in the order of `Figures`
_WHERE = (Column.DATE, Column.ROUND, Column.TABLE)
_HIGHEST_FIGURE = 9999


class Line(NamedTuple):
    number: int
    day: date
    round: str
    table: str
    player: str
    figures: Figures


class BadRow(NamedTuple):
    first: int
    last: int
    message: str

    def __str__(self) -> str:
        rows = _("Row %(first)s") if self.first == self.last else _("Rows %(first)s–%(last)s")
        return f"{rows % self._asdict()}: {self.message}"


@dataclass(frozen=True)
class ResultsFile:
    """Only the columns that mean something."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    other_sheets: Sequence[str] = ()  # with results too, and not read

    @classmethod
    def open(cls, source: bytes | str) -> Self:
        sheets = read_sheets(source, most_rows=MOST_ROWS)
        table = find_table(sheets, recognise, _is_enough)
        if not table:
            raise UnreadableFileError(_what_is_missing(find_table(sheets, recognise, lambda known: len(known) > 1)))
        refuse_doubles(table.guess)
        used = [index for index, column in enumerate(table.guess) if column]
        rows = (
            Row(row.number, tuple(row.cells[index] for index in used)) for row in table.rows if not is_footer(row.cells)
        )
        if not (filled := [row for row in rows if any(row.cells)]):
            raise UnreadableFileError(_("The file has headings, but no results under them."))
        others = other_sheets(sheets, table, recognise, _is_enough)
        return cls([column for column in table.guess if column], filled, others)

    @classmethod
    def unpacked(cls, text: str) -> Self:
        columns, rows, others = carrying.unpack(text)
        return cls([Column(own) for own in columns], [Row(number, tuple(cells)) for number, cells in rows], others)

    def packed(self) -> str:
        return carrying.pack([self.columns, self.rows, self.other_sheets])

    @property
    def notice(self) -> str:
        return notice_of_other_sheets(self.other_sheets)

    def lines(self, today: date, card_game: CardGame) -> Iterator[Line | BadRow]:
        order = order_of(row.cells[self.columns.index(Column.DATE)] for row in self.rows)
        day_in = cache(lambda text: read_day(text, today, order=order))
        for number, cells in self._filled_down():
            try:
                if not cells[Column.DATE]:
                    raise ValueError(_("The date is missing."))
                day, player = day_in(cells[Column.DATE]), player_in(cells)
                figures = Figures(*(_figure(cells.get(column, "")) for column in FIGURES))
                round_, table = (_label(cells.get(own, ""), card_game) for own in (Column.ROUND, Column.TABLE))
            except ValueError as error:
                yield BadRow(number, number, str(error))
            else:
                yield Line(number, day, round_, table, player, figures)

    def _filled_down(self) -> Iterator[tuple[int, dict[Column, str]]]:
        """Where a date, round or table is often blank, it was written once and holds for the rows below."""
        rows = [(row.number, dict(zip(self.columns, row.cells, strict=True))) for row in self.rows]
        blanks = {column: sum(not cells[column] for _, cells in rows) for column in _WHERE if column in self.columns}
        once = [column for column, count in blanks.items() if count > 1 and 10 * count >= len(rows)]
        above = dict.fromkeys(self.columns, "")
        for number, cells in rows:
            for column in once if cells[Column.DATE] in ("", above[Column.DATE]) else ():
                cells[column] = cells[column] or above[column]
            above = cells
            yield number, cells


def _is_enough(known: set[Column]) -> bool:
    return Column.DATE in known and names_a_player(known) and not known.isdisjoint(FIGURES)


def _what_is_missing(nearest: Table[Column] | None) -> str:
    known = {column for column in nearest.guess if column} if nearest else set()
    needed = {
        _("Date"): Column.DATE in known,
        _("Player"): names_a_player(known),
        _("Cards left, Points or Place"): not known.isdisjoint(FIGURES),
    }
    message = _("These headings were not found: %(headings)s. Write each above its column.")
    return message % {"headings": "; ".join(heading for heading, is_there in needed.items() if not is_there)}


def _figure(cell: str) -> int | None:
    if (figure := figure_in(cell)) and figure > _HIGHEST_FIGURE:
        raise ValueError(_("%(number)s is too large for one game.") % {"number": figure})
    return figure


def _label(cell: str, card_game: CardGame) -> str:
    """A round or a table may be a letter too. A column headed "Game" may name the card game instead."""
    with suppress(ValueError):
        return "" if (number := figure_in(cell)) is None else str(number)
    if (named := game_called(cell)) and named is not card_game:
        raise ValueError(_("This row is of %(game)s. Put each card game in a file of its own.") % {"game": named.name})
    return "" if named else cell.casefold()
