"""The seasons that ended in a year and its tournaments, with their champions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from clubs.models import Club
from games.leagues.competition import Competition
from games.leagues.history import History
from games.leagues.seasons import titles
from games.leagues.winners import winners_of
from games.models import Evening


class HeldCompetition(NamedTuple):
    ended_on: date
    name: str
    address: str
    champions: Sequence[str]  # none until it is decided


def competitions_of(
    club: Club, leagues: Sequence[History], year: int, held: Sequence[Evening]
) -> list[HeldCompetition]:
    champions = _champions(club, year)
    found = [season for history in leagues for season in _seasons(history, year, champions)]
    tournaments = [evening for evening in held if evening.kind == Evening.Kind.TOURNAMENT]
    for evening, by_game in winners_of(club, tournaments).items():
        for game, winners in (by_game or {"": []}).items():
            name = f"{evening}, {game}" if len(by_game) > 1 else str(evening)
            found.append(HeldCompetition(evening.date, name, evening.get_absolute_url(), winners))
    return sorted(found, key=lambda competition: competition.ended_on)


def _champions(club: Club, year: int) -> dict[int, list[str]]:
    """By season."""
    won = titles().filter(season__league__club=club, season__last__year=year).select_related("member")
    champions = defaultdict(list)
    for finish in won.order_by("member__sort_key", "member"):
        champions[finish.season_id].append(str(finish.member))
    return champions


def _seasons(history: History, year: int, champions: Mapping[int, list[str]]) -> Iterator[HeldCompetition]:
    for first, last in history.seasons:
        if last.year == year:
            season = Competition(history, period := history.between(first, last))
            named = champions.get(period.closed.pk, []) if period.closed else []
            if named or season.adjustments or season.counted:
                yield HeldCompetition(last, f"{season.league}, {period}", season.address(), named)
