"""A league table, ready for a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from clubs import names
from clubs.models import Club, Member
from games.leagues.competition import Competition
from games.leagues.competitors import Competitor, members_of
from games.leagues.figures import Column
from games.leagues.history import histories
from games.leagues.periods import Period
from games.models import Evening
from scoring.leagues.standings import badness
from scoring.leagues.totals import Totals

BY_NAME = "name"
PODIUM = 3
_MOST_ON_PODIUM = 5


@dataclass(frozen=True)
class Row:
    rank: int | None
    member: Competitor
    totals: Totals
    shown: Sequence[str]  # a figure for each column
    climb: int | None  # places since the evening before; None for someone who had no rank then


class LeagueTable:
    def __init__(self, competition: Competition, *, with_movement: bool = True) -> None:
        self.competition, self.league = competition, competition.league
        *earlier, self.standings = competition.progress([len(competition.counted) - 1] if with_movement else [])
        self.columns = [
            Column.telling_apart(metric, self.standings, ranks_first=metric is competition.ranking[0])
            for metric in competition.columns
        ]
        self.has_movement = bool(earlier)
        before = (earlier[0] if earlier else self.standings).ranks
        self.rows = []
        for player, rank in self.standings.ranks.items():
            totals, was = self.standings.totals[player], before.get(player)
            shown = [column.shown(totals) for column in self.columns]
            climb = was - rank if was and rank else None if rank else 0
            self.rows.append(Row(rank, competition.members[player], totals, shown, climb))

    @cached_property
    def ranked(self) -> list[Row]:
        return [row for row in self.rows if row.rank]

    @cached_property
    def deciding(self) -> list[Column]:
        """The first columns: all but a count of games that is only there to be seen."""
        return [column for column in self.columns if column.metric in self.competition.ranking]

    @property
    def who(self) -> str:
        """The heading of the names."""
        return _("Pair") if self.competition.ranks_pairs else _("Player")

    @property
    def leaders(self) -> list[Member]:
        return list(dict.fromkeys(member for row in self.rows if row.rank == 1 for member in members_of(row.member)))

    @property
    def podium(self) -> tuple[list[tuple[Row, str]], int]:
        """The first three places with what ranks them, and how many more share the last of those shown."""
        rows = [row for row in self.rows if row.rank and row.rank <= PODIUM]
        shown, rest = rows[:_MOST_ON_PODIUM], rows[_MOST_ON_PODIUM:]
        return [(row, self.columns[0].phrase(row.shown[0])) for row in shown], len(rest)

    @property
    def lacks_figures(self) -> bool:
        """Whether some games are missing from a figure that it shows."""
        return any(
            column.metric.games_of(row.totals) < row.totals.games for column in self.columns for row in self.rows
        )

    def line(self, row: Row) -> str:
        """For a message or a newspaper: no count of games, and no total that is nought."""
        told = [column.phrase(shown) for column, shown in zip(self.deciding, row.shown, strict=False) if shown != "0"]
        return ", ".join([f"{row.rank}. {row.member}", *filter(None, told)])

    def arranged(self, order: str = "", search: str = "") -> list[Row]:
        """Sorted by name or by a column's key; the ranks stay the league's."""
        rows = [row for row in self.rows if names.contains(str(row.member), search)] if search else self.rows
        if order == BY_NAME:
            return sorted(rows, key=lambda row: row.member.sort_key)
        metric = next((column.metric for column in self.columns if column.key == order), None)
        return sorted(rows, key=lambda row: (not row.rank, badness(metric, row.totals))) if metric else rows


def current_tables(club: Club) -> list[LeagueTable]:
    """The latest season of each game that the club plays."""
    main = (history for history in histories(club).values() if history.league.is_main and history.house.is_played)
    tables = (LeagueTable(Competition(history, history.latest_season()), with_movement=False) for history in main)
    return [table for table in tables if table.ranked]


def evening_tables(evening: Evening) -> list[LeagueTable]:
    main = (history for history in histories(evening.club).values() if history.league.is_main)
    tables = (LeagueTable(Competition(history, Period.of_evening(evening))) for history in main)
    return [table for table in tables if table.rows]
