"""The seasons that ended in a year and its tournaments, with their champions."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from clubs.models import Club, Member
from games.leagues.competition import Competition
from games.leagues.history import History, histories
from games.leagues.seasons import titles
from games.leagues.winners import winners_of
from games.models import Evening


class Contested(NamedTuple):
    ended_on: date
    name: str
    address: str
    champions: Sequence[str]  # none until it is decided


def competitions_of(club: Club, year: int, held: Sequence[Evening]) -> list[Contested]:
    found = [season for history in histories(club).values() for season in _seasons(history, year)]
    tournaments = [evening for evening in held if evening.kind == Evening.Kind.TOURNAMENT]
    for evening, by_game in winners_of(club, tournaments).items():
        for game, winners in (by_game or {"": []}).items():
            name = f"{evening}, {game}" if len(by_game) > 1 else str(evening)
            found.append(Contested(evening.date, name, evening.get_absolute_url(), winners))
    return sorted(found, key=lambda own: own.ended_on)


def _seasons(history: History, year: int) -> Iterator[Contested]:
    for first, last in history.seasons:
        if last.year == year:
            season = Competition(history, history.between(first, last))
            if season.counted or season.adjustments:
                won = titles().filter(season=season.period.closed).values("member")
                champions = list(map(str, Member.objects.filter(pk__in=won))) if season.period.closed else []
                yield Contested(last, f"{season.league}, {season.period}", season.address(), champions)
