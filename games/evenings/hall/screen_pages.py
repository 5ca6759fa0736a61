"""What the big screen shows of a hall: pages that each fill it, and which of them take turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import ceil
from typing import NamedTuple, TypeVar

from clubs.models import Member
from games.evenings.hall.boards import Board, Naming, league_board, players_board, score_line, teams_board
from games.evenings.hall.naming import InTheHall
from games.evenings.progress import Progress, TableState
from games.leagues.championship_results import ChampionshipResults
from games.leagues.table import evening_tables
from games.models import Championship, Evening, Stage

Item = TypeVar("Item")

_FEW_TABLES = 6  # these fit beside the results, and anyone finds their name in them
_TABLES_A_PAGE = 24
_NAMES_A_COLUMN, _NAME_COLUMNS = 24, 4
_LINES_A_COLUMN, _LINE_COLUMNS = 20, 2


class ScreenView(StrEnum):
    NAMES = "names"
    TABLES = "tables"
    RESULTS = "results"


class Seated(NamedTuple):
    name: str
    has_won: bool
    is_partner: bool  # of the one before


class Tile(NamedTuple):
    state: TableState
    seated: Sequence[Seated]


@dataclass(frozen=True)
class Screen:
    evening: Evening
    asked_for: ScreenView | None = None

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.evening)

    @cached_property
    def results(self) -> ChampionshipResults | None:
        championship = Championship.of(self.evening)
        return ChampionshipResults(championship) if championship else None

    @cached_property
    def stage(self) -> Stage | None:
        return Stage.at(self.evening, self.evening.round)

    @property
    def is_hall(self) -> bool:
        """Otherwise the tables and the results share one page."""
        return bool(self.evening.round) and (self.results is not None or self._has_many_tables)

    @cached_property
    def views(self) -> list[ScreenView]:
        if self.asked_for:
            return [self.asked_for if self.asked_for is not ScreenView.RESULTS or self.boards else ScreenView.TABLES]
        if self.boards and (self.evening.status == Evening.Status.CLOSED or not self.progress.waiting):
            return [ScreenView.RESULTS]
        is_beginning = not any(state.games for state in self.progress.current)
        seats = ScreenView.NAMES if is_beginning and self._has_many_tables else ScreenView.TABLES
        return [seats, ScreenView.RESULTS]

    @cached_property
    def boards(self) -> list[Board]:
        if not self.results:
            return list(map(league_board, evening_tables(self.evening)))
        boards = [players_board(self.results), teams_board(self.results)]
        return [board for board in boards if board.lines and self.results.qualifying.rows]

    @property
    def score(self) -> str:
        return score_line(self.results) if self.results else ""

    @property
    def name_pages(self) -> Iterator[list[Sequence[tuple[str, int | None]]]]:
        """In alphabetical order down the columns. Someone who is here without a table is told so too."""
        table_of: dict[Member, int | None] = dict.fromkeys([] if self.stage else self.progress.unseated())
        table_of |= {member: state.sitting.table for state in self._tables for member in state.sitting.members}
        players = sorted(table_of.items(), key=lambda seated: (seated[0].sort_key, seated[0].namesake))
        named = [(self._name(member), table) for member, table in players]
        for page in _even_parts(named, _NAMES_A_COLUMN * _NAME_COLUMNS):
            yield _even_parts(page, max(_NAMES_A_COLUMN // 2, ceil(len(page) / _NAME_COLUMNS)))

    @property
    def table_pages(self) -> list[Sequence[Tile]]:
        return _even_parts([Tile(state, _seated(state, self._name)) for state in self._tables], _TABLES_A_PAGE) or [[]]

    @property
    def has_two_games(self) -> bool:
        return len({state.sitting.game_key for state in self._tables}) > 1

    @property
    def result_pages(self) -> Iterator[list[Board]]:
        for board in self.boards:
            for page in _even_parts(board.lines, _LINES_A_COLUMN * _LINE_COLUMNS):
                yield [replace(board, lines=lines) for lines in _even_parts(page, _LINES_A_COLUMN)]

    @cached_property
    def _name(self) -> Naming:
        return InTheHall(self.evening) if self.results else str

    @cached_property
    def _tables(self) -> list[TableState]:
        """Of a table that went on to other players, the latest."""
        return list({state.sitting.table: state for state in self.progress.current}.values())

    @property
    def _has_many_tables(self) -> bool:
        return len(self._tables) > _FEW_TABLES


def _seated(state: TableState, name: Naming) -> list[Seated]:
    sitting = state.sitting
    winners = (state.counted[-1].lines.outcome.winners if state.counted and not state.open_game else None) or ()
    return [
        Seated(name(sitting.members[seat]), seat in winners, seat != side[0])
        for side in sitting.sides.seats
        for seat in side
    ]


def _even_parts(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few as hold them all, so that no page or column is left nearly empty."""
    size = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[first : first + size] for first in range(0, len(items), size)]
