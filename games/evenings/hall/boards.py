"""Ranked lists with a heading over every column, alike on the big screen, on paper and in a text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.models import Member
from games.leagues.championship_results import ChampionshipResults
from games.leagues.figures import Column
from games.leagues.table import LeagueTable

Naming = Callable[[Member], str]


class Line(NamedTuple):
    place: int | None
    name: str
    team: str = ""
    figures: Sequence[str] = ()
    remark: str = ""  # the stage that a player reached, or a team's players


@dataclass(frozen=True)
class Board:
    title: str
    columns: Sequence[Column]
    lines: Sequence[Line]
    is_parted_by_earlier_order: bool = False  # a knockout's table at which some were level

    @property
    def has_teams(self) -> bool:
        return any(line.team for line in self.lines)


def league_board(table: LeagueTable) -> Board:
    lines = [Line(row.rank, str(row.member), figures=row.shown[: len(table.deciding)]) for row in table.ranked]
    return Board(str(table.league), table.deciding, lines)


def players_board(results: ChampionshipResults, name: Naming = str) -> Board:
    columns = results.qualifying.deciding
    lines = [
        Line(row.place, name(row.member), row.team, row.shown[: len(columns)], str(row.reached or ""))
        for row in results.rows
    ]
    return Board(_("Player"), columns, lines)


def teams_board(results: ChampionshipResults, name: Naming = str) -> Board:
    lines = [Line(row.place, row.name, "", row.shown, ", ".join(map(name, row.members))) for row in results.teams]
    return Board(_("Team"), results.team_columns, lines)


def stage_boards(results: ChampionshipResults, name: Naming = str) -> Iterator[Board]:
    """Each table that has been played since the qualifying rounds, the final first."""
    columns = results.qualifying.deciding
    for stage in reversed(results.stages):
        for table in (table for table in stage.tables if table.standings.ranks):
            lines = []
            for player, place in table.standings.ranks.items():
                figures = [column.shown(table.standings.totals[player]) for column in columns]
                lines.append(Line(place, name(results.members[player]), results.team_of(player), figures))
            at = _("Table %(number)s") % {"number": table.sitting.table}
            title = f"{stage.stage}: {at}" if len(stage.tables) > 1 else str(stage.stage)
            yield Board(title, columns, lines, stage.stage.is_knockout and table.has_a_tie)


def score_line(results: ChampionshipResults) -> str:
    """A friendly's "Lahti – Hollola 14–10". Empty for any other championship, and before there are results."""
    return f"{' – '.join(row.name for row in results.teams)} {results.score}" if results.score else ""
