"""A championship's order and team table, ready for a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from clubs import names
from clubs.models import Member
from games.leagues.competition import Competition
from games.leagues.explaining import ranking_sentence
from games.leagues.figures import UNKNOWN, Column
from games.leagues.history import History
from games.leagues.periods import Period
from games.leagues.stage_results import StageResults
from games.leagues.table import LeagueTable
from games.models import Championship, Entrant, HouseRules, League, Stage
from scoring.leagues.metrics import HEAD_TO_HEAD
from scoring.stages.order import Order, after, order_of, places_in
from scoring.stages.teams import Teams, rank_teams


@dataclass(frozen=True)
class PlayerRow:
    place: int
    member: Member
    team: str
    reached: Stage | None  # the last knockout that they had a seat in
    shown: Sequence[str]  # the qualifying rounds' figures, one for each of `columns`


@dataclass(frozen=True)
class TeamRow:
    place: int | None  # None for a team with too few players
    name: str
    members: Sequence[Member]  # those who count, the best first
    shown: Sequence[str]  # one for each of `team_columns`


class ChampionshipResults:
    """Once it is closed, the places are those it was closed with, whatever is corrected later."""

    def __init__(self, championship: Championship) -> None:
        self.championship, self.evening = championship, championship.evening
        club, key = self.evening.club, championship.game_key
        self.house = HouseRules.of(club)[key].on(self.evening)
        history = History(League.of(club)[key], self.house)
        self.qualifying = LeagueTable(Competition(history, Period.of_evening(self.evening)))
        self.columns = self.qualifying.columns

    @cached_property
    def stages(self) -> list[StageResults]:
        """In the order they apply: a tie is settled before the knockout that it is about, even if later in the day."""
        stages = sorted(
            self.championship.stages.all(), key=lambda stage: (stage.level, stage.is_knockout, stage.created_at)
        )
        return [StageResults(stage, self.qualifying.competition) for stage in stages]

    @property
    def knockouts(self) -> list[StageResults]:
        return [stage for stage in self.stages if stage.stage.is_knockout]

    @property
    def ranked_by(self) -> str:
        return ranking_sentence(self.qualifying.competition)

    def order(self, before: StageResults | None = None) -> Order:
        stages = self.stages[: self.stages.index(before)] if before else self.stages
        return after(order_of(self.qualifying.standings.ranks), (stage.step for stage in stages))

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        return {entrant.member_id: entrant for entrant in self.championship.entrants.select_related("member")}

    @cached_property
    def members(self) -> dict[int, Member]:
        """Everyone whom it names."""
        staged = (member for stage in self.stages for member in stage.players)
        entered = (entrant.member for entrant in self.entrants.values())
        return {member.pk: member for member in (*staged, *entered)} | self.qualifying.competition.people

    def team_of(self, player: int) -> str:
        return self.entrants[player].team if player in self.entrants else ""

    @cached_property
    def places_now(self) -> dict[int, int]:
        return places_in(self.order())

    @cached_property
    def places(self) -> dict[int, int]:
        if not self.championship.closed_at:
            return self.places_now
        return {pk: entrant.final_place for pk, entrant in self.entrants.items() if entrant.final_place}

    @cached_property
    def rows(self) -> list[PlayerRow]:
        rows = (self.row(player, place) for player, place in self.places.items())
        return sorted(rows, key=lambda row: (row.place, row.member.sort_key))

    def row(self, player: int, place: int) -> PlayerRow:
        totals = self.qualifying.standings.totals.get(player)
        shown = [column.shown(totals) if totals else UNKNOWN for column in self.columns]
        reached = (stage.stage for stage in reversed(self.knockouts) if self.members[player] in stage.players)
        return PlayerRow(place, self.members[player], self.team_of(player), next(reached, None), shown)

    @cached_property
    def moved(self) -> list[tuple[Member | str, int | None, int | None]]:
        """Players and teams whose place at closing is not the one that they would get now, from the top."""
        players = ((member, self.places.get(pk), self.places_now.get(pk)) for pk, member in self.members.items())
        teams = ((row.name, row.place, self.team_places_now[row.name]) for row in self.teams)
        moved: list[tuple[Member | str, int | None, int | None]] = [*players, *teams]
        return sorted((move for move in moved if move[1] != move[2]), key=lambda move: move[1] or move[2] or 0)

    @property
    def champions(self) -> list[PlayerRow]:
        return [row for row in self.rows if row.place == 1]

    @cached_property
    def team_columns(self) -> list[Column]:
        ranking = self.qualifying.competition.ranking
        if self.championship.is_friendly:
            ranking = [self.qualifying.competition.metrics["wins"]]
        return [Column(metric) for metric in ranking if metric is not HEAD_TO_HEAD]

    @cached_property
    def team_places_now(self) -> dict[str, int | None]:
        """Empty unless two teams have results."""
        ranks = self._teams.standings.ranks
        return {self._team_names[team]: place for team, place in ranks.items()} if len(ranks) > 1 else {}

    @cached_property
    def teams(self) -> list[TeamRow]:
        """From the qualifying rounds, in which all play alike. Empty unless two teams have results."""
        places, rows = self.team_places_now, []
        if self.championship.closed_at:
            places = {entrant.team: entrant.team_place for entrant in self.entrants.values() if entrant.team_place}
        for team, counted in self._teams.counted.items():
            name, totals = self._team_names[team], self._teams.standings.totals[team]
            shown = [column.shown(totals) for column in self.team_columns]
            rows.append(TeamRow(places.get(name), name, [self.members[pk] for pk in counted], shown))
        return sorted(rows, key=lambda row: (not row.place, row.place)) if len(rows) > 1 else []

    @property
    def winning_teams(self) -> list[TeamRow]:
        return [row for row in self.teams if row.place == 1]

    @property
    def score(self) -> str:
        """Of a friendly: the games that each club has won, in the order of `teams`."""
        return "–".join(row.shown[0] for row in self.teams) if self.championship.is_friendly else ""

    @cached_property
    def _team_names(self) -> list[str]:
        if self.championship.teams == Championship.Teams.NONE:
            return []
        return sorted({entrant.team for entrant in self.entrants.values() if entrant.team}, key=names.sort_key)

    @cached_property
    def _teams(self) -> Teams:
        numbers = {name: number for number, name in enumerate(self._team_names)}
        team_of = {pk: numbers[entrant.team] for pk, entrant in self.entrants.items() if entrant.team in numbers}
        best = self.championship.team_size if self.championship.teams == Championship.Teams.BEST else None
        return rank_teams(self.qualifying.standings, team_of, [column.metric for column in self.team_columns], best)
