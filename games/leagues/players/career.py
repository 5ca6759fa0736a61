"""One player in one card game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from math import ceil
from typing import NamedTuple

from clubs.models import Member
from games.display import charts
from games.leagues.history import History
from games.leagues.periods import Period
from games.leagues.players.ratings import Ratings
from games.models import Game, Term
from games.turnout import attended_by, held_by
from scoring.leagues.meetings import Record, records_of
from scoring.leagues.ratings import Form
from scoring.leagues.totals import Contest

_GAMES_IN_FORM = 10
_MOST_FIGURES = 24


class Showing(NamedTuple):
    game: Game
    place: int
    players: int


@dataclass(frozen=True)
class RatingChart:
    line: str
    band: str  # the outline of the uncertainty
    top: int
    bottom: int
    figures: Sequence[tuple[date, Form]]  # the newest first, and of many an even sample


@dataclass(frozen=True)
class Career:
    member: Member
    history: History

    @cached_property
    def games(self) -> list[Contest]:
        return self._stored.games_of(self.member)

    @cached_property
    def wins(self) -> int:
        return sum(self._place(contest) == 1 for contest in self.games)

    def form(self) -> list[Showing]:
        """The newest first."""
        latest = self.games[: -_GAMES_IN_FORM - 1 : -1]
        games = Game.objects.select_related("evening__club").in_bulk([contest.key for contest in latest])
        return [
            Showing(games[contest.key], self._place(contest), contest.sides.number)
            for contest in latest
            if contest.key in games
        ]

    @cached_property
    def records(self) -> dict[int, Record]:
        return records_of(self.member.pk, (contest.placed for contest in self.games))

    def opponents(self, most: int | None) -> list[tuple[Member, Record]]:
        """The most familiar first."""
        records = self.records
        familiar = sorted(records, key=lambda player: -records[player].games)[:most]
        named = [(member, records[member.pk]) for member in Member.objects.filter(pk__in=familiar)]
        return sorted(named, key=lambda opponent: (-opponent[1].games, opponent[0].sort_key))

    @cached_property
    def ratings(self) -> list[tuple[date, Form]]:
        return self._stored.of(self.member)

    def chart(self) -> RatingChart:
        forms = [Form(), *(form for _, form in self.ratings)]
        upper, lower = ([form.rating + sign * form.uncertainty for form in forms] for sign in (1, -1))
        top, bottom = ceil(max(upper) / 100) * 100, min(lower) // 100 * 100
        band = charts.points(upper, top, bottom) + charts.points(lower, top, bottom)[::-1]
        line = charts.points([form.rating for form in forms], top, bottom)
        step = ceil(len(self.ratings) / _MOST_FIGURES)
        return RatingChart(" ".join(line), " ".join(band), top, bottom, self.ratings[:: -step or 1])

    @cached_property
    def _stored(self) -> Ratings:
        return Ratings(self.history)

    def _place(self, contest: Contest) -> int:
        return contest.places[contest.players.index(self.member.pk)]


def attendance(member: Member) -> list[tuple[Period, int, int]]:
    """For each season in which they came, the newest first: how many evenings, and of how many held."""
    came = attended_by(member)
    seasons = {pk: Term.HALF_YEAR.around(day) for pk, day in held_by(member.club).values_list("pk", "date")}
    held, own = Counter(seasons.values()), Counter(seasons[evening] for evening in came & seasons.keys())
    return [(Period(*season), own[season], held[season]) for season in sorted(own, reverse=True)]
