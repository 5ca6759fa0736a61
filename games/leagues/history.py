"""A league over all its seasons, and finding the one that an address asks for."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from clubs.models import Club
from games.leagues.contests import EveningRevision, revisions_of
from games.leagues.periods import Period
from games.models import Adjustment, Evening, Game, HouseRules, League, Season, Term

_YEARS = range(1900, 3000)  # in which a period may begin, so that its season has dates too


@dataclass(frozen=True)
class History:
    league: League
    house: HouseRules

    @cached_property
    def played_on(self) -> QuerySet[Evening]:
        """The evenings of every kind that have its card game."""
        games = Game.objects.filter(evening=OuterRef("pk"), sitting__game_key=self.league.game_key)
        return Evening.objects.filter(Exists(games), club=self.league.club)

    @cached_property
    def evenings(self) -> list[EveningRevision]:
        return revisions_of(self.played_on)

    @cached_property
    def adjustments(self) -> list[Adjustment]:
        return list(self.league.adjustments.all()) if self.league.pk else []

    @cached_property
    def closed(self) -> dict[tuple[date, date], Season]:
        return {(season.first, season.last): season for season in self.league.seasons.all()} if self.league.pk else {}

    @cached_property
    def seasons(self) -> list[tuple[date, date]]:
        """The newest first: the closed ones, and all from the club's first evening until today."""
        first = Evening.objects.filter(club=self.league.club).values_list("date", flat=True)[:1]
        days = [self._today, *first, *(adjustment.date for adjustment in self.adjustments)]
        day, last, dates = min(days), max(days), set(self.closed)
        while day <= last:
            dates.add(season := self._season_around(day))
            day = season[1] + timedelta(days=1)
        return sorted(dates, reverse=True)

    def latest_season(self) -> Period:
        """In January, autumn's table stays up until spring has a result."""
        latest = self.played_on.filter(kind__in=self.league.evening_kinds).values_list("date", flat=True).reverse()[:1]
        days = [*latest, *(adjustment.date for adjustment in self.adjustments)]
        return self.between(*self._season_around(max(days, default=self._today)))

    def between(self, first: date, last: date) -> Period:
        first = date.min if first.year < _YEARS[0] else min(first, date(_YEARS[-1], 12, 31))
        if season := self.closed.get((first, last)):
            return Period.of_closed(season)
        return Period(first, last, first != date.min and Term(self.league.term).around(first) == (first, last))

    def period(self, key: str) -> Period:
        """The one with this `Period.key`, or with none the latest season."""
        if not key:
            return self.latest_season()
        if key == "all":
            return Period()
        first, dots, last = key.partition("..")
        try:
            if dots:
                return self.between(_day(first, date.min), _day(last, date.max))
            return Period.of_evening(get_object_or_404(Evening, club=self.league.club, public_id=UUID(key)))
        except ValueError as error:
            raise Http404 from error

    @cached_property
    def _today(self) -> date:
        return self.league.club.today()

    def _season_around(self, day: date) -> tuple[date, date]:
        return next(
            (season for season in self.closed if season[0] <= day <= season[1]), Term(self.league.term).around(day)
        )


def histories(club: Club) -> dict[str, History]:
    """By league key: of the games that a club plays, and any other that it has results or a league for."""
    houses = HouseRules.of(club)
    every = {key: History(league, houses[league.game_key]) for key, league in League.of(club).items()}
    return {
        key: history
        for key, history in every.items()
        if history.house.is_played or history.league.pk or history.played_on.exists()
    }


def history_of(club: Club, key: str) -> History:
    if history := histories(club).get(key):
        return history
    raise Http404


def latest_game_key(club: Club) -> str | None:
    return game.sitting.game_key if (game := latest_game(club)) else None


def latest_game(club: Club) -> Game | None:
    latest = Evening.objects.filter(club=club, games__isnull=False).order_by("-date", "-pk").values("pk")[:1]
    return Game.objects.filter(evening=latest).order_by("order").select_related("sitting", "evening").last()


def _day(text: str, otherwise: date) -> date:
    return date.fromisoformat(text) if text else otherwise
