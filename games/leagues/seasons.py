"""Closing a season, and noticing when a correction would change its champion."""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from clubs.models import Club, Member
from games.leagues.competition import Competition
from games.leagues.contests import revisions_of
from games.leagues.history import history_of
from games.leagues.periods import Period
from games.leagues.table import LeagueTable
from games.models import Adjustment, Evening, Finish, Season


@dataclass(frozen=True)
class Championship:
    champions: Sequence[Member]
    leaders: Sequence[Member]  # by the results as they are now
    is_contested: bool

    @property
    def differs(self) -> bool:
        """From the table: by an organiser's decision, or until there is one."""
        return set(self.champions) != set(self.leaders)


def championship(table: LeagueTable) -> Championship | None:
    if not (season := table.competition.period.closed):
        return None
    finishes = season.finishes.filter(Q(is_champion=True) | Q(was_leader=True)).values_list(
        "member", "is_champion", "was_leader"
    )
    crowned = {member for member, is_champion, _ in finishes if is_champion}
    decided_for = {member for member, _, was_leader in finishes if was_leader}
    everyone = table.competition.everyone
    # A champion whose every game has been voided is no longer among the season's players.
    named = everyone.values() if crowned <= everyone.keys() else Member.objects.filter(pk__in=crowned)
    is_contested = {member.pk for member in table.leaders} not in (decided_for, crowned)
    return Championship([member for member in named if member.pk in crowned], table.leaders, is_contested)


def close(table: LeagueTable) -> Season:
    competition = table.competition
    settings = competition.settings.settings() | {"ranking": [metric.key for metric in competition.ranking]}
    season = Season.objects.create(
        league=competition.league.stored(), first=competition.period.first, last=competition.period.last, **settings
    )
    Finish.objects.bulk_create(
        Finish(season=season, member=member, was_guest=member.is_guest) for member in competition.everyone.values()
    )
    decide(season, table.leaders, crown=True)
    return season


def decide(season: Season, leaders: Sequence[Member], *, crown: bool) -> None:
    """Make the table's leaders the champions, or keep the old ones in spite of them."""
    marks = ["was_leader", "is_champion"] if crown else ["was_leader"]
    season.finishes.update(**dict.fromkeys(marks, False))
    for member in leaders:
        season.finishes.update_or_create(member=member, defaults=dict.fromkeys(marks, True))
    Season.objects.filter(pk=season.pk).update(checked_for="")


def contested(club: Club) -> list[Competition]:
    """Closed seasons that wait for an organiser's decision. Only one that has changed is ranked again."""
    seasons = list(Season.objects.filter(league__club=club).select_related("league"))
    evenings = revisions_of(Evening.objects.filter(club=club)) if seasons else []
    adjustments = list(Adjustment.objects.filter(league__club=club).values_list("date", "pk", "member"))
    dates = [evening.date for evening in evenings]
    for season in seasons:
        own = evenings[bisect_left(dates, season.first) : bisect_right(dates, season.last)]
        grounds = [(evening.pk, evening.revision) for evening in own]
        grounds += [(pk, member) for day, pk, member in adjustments if season.first <= day <= season.last]
        if (digest := hashlib.sha256(repr(grounds).encode()).hexdigest()) != season.checked_for:
            found = championship(LeagueTable(_competition(club, season)))
            season.is_contested = bool(found and found.is_contested)
            Season.objects.filter(pk=season.pk).update(is_contested=season.is_contested, checked_for=digest)
    return [_competition(club, season) for season in seasons if season.is_contested]


def _competition(club: Club, season: Season) -> Competition:
    return Competition(history_of(club, season.league.key), Period.of_closed(season))
