"""Closing a season, and noticing when a correction would change its champion."""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from django.db.models import Exists, OuterRef, Q, QuerySet

from clubs.models import Club, Member
from games.leagues.competition import Competition
from games.leagues.contests import revisions_of
from games.leagues.history import history_of
from games.leagues.periods import Period
from games.leagues.table import LeagueTable
from games.models import Adjustment, Evening, Finish, Game, Season, Seat


@dataclass(frozen=True)
class SeasonTitle:
    champions: Sequence[Member]
    leaders: Sequence[Member]  # by the results as they are now
    is_contested: bool

    @property
    def differs(self) -> bool:
        """From the table: by an organiser's decision, or until there is one."""
        return set(self.champions) != set(self.leaders)


def titles() -> QuerySet[Finish]:
    """A title lapses while its holder has nothing left in the season, and returns if a game of theirs does."""
    dates = OuterRef("season__first"), OuterRef("season__last")
    # Nested, so that the database starts from the season's games and not from all of the champion's.
    games = Game.objects.filter(
        Exists(Seat.objects.filter(sitting=OuterRef("sitting"), member=OuterRef(OuterRef("member")))),
        evening__club=OuterRef("season__league__club"),
        evening__date__range=dates,
        sitting__game_key=OuterRef("season__league__game_key"),
        results__is_current=True,
        results__is_void=False,
    )
    adjustments = Adjustment.objects.filter(
        league=OuterRef("season__league"), member=OuterRef("member"), date__range=dates
    )
    return Finish.objects.filter(Exists(games) | Exists(adjustments), is_champion=True)


def season_title(table: LeagueTable) -> SeasonTitle | None:
    if not (season := table.competition.period.closed):
        return None
    finishes = season.finishes.filter(Q(is_champion=True) | Q(was_leader=True)).values_list(
        "member", "is_champion", "was_leader"
    )
    crowned = {member for member, is_champion, _ in finishes if is_champion}
    decided_for = {member for member, _, was_leader in finishes if was_leader}
    champions = [member for pk, member in table.competition.people.items() if pk in crowned]
    if len(champions) < len(crowned):  # only the title of someone who is not in the table can have lapsed
        champions = list(Member.objects.filter(pk__in=titles().filter(season=season).values("member")))
    holders, leaders = ({member.pk for member in group} for group in (champions, table.leaders))
    is_settled = (bool(holders) and leaders == holders) or (leaders == decided_for and holders == crowned)
    return SeasonTitle(sorted(champions, key=attrgetter("sort_key")), table.leaders, not is_settled)


def close(table: LeagueTable) -> Season:
    competition = table.competition
    settings = competition.settings.settings() | {"ranking": [metric.key for metric in competition.ranking]}
    season = Season.objects.create(
        league=competition.league.stored(), first=competition.period.first, last=competition.period.last, **settings
    )
    Finish.objects.bulk_create(
        Finish(season=season, member=member, was_guest=member.is_guest) for member in competition.people.values()
    )
    decide(season, table.leaders, crown=True)
    return season


def decide(season: Season, leaders: Sequence[Member], *, crown: bool) -> None:
    """Make the table's leaders the champions, or keep the old ones in spite of them."""
    marks = ["was_leader", "is_champion"] if crown else ["was_leader"]
    season.finishes.exclude(pk__in=titles().filter(season=season)).update(is_champion=False)
    season.finishes.update(**dict.fromkeys(marks, False))
    for member in leaders:
        season.finishes.update_or_create(member=member, defaults=dict.fromkeys(marks, True))
    Season.objects.filter(pk=season.pk).update(checked_for="")


def reopen_emptied(club: Club, game_key: str) -> list[str]:
    """Closed seasons with nothing left in them, not even a voided game. Returns their names."""
    dates = OuterRef("first"), OuterRef("last")
    emptied = Season.objects.filter(
        ~Exists(Game.objects.filter(evening__club=club, evening__date__range=dates, sitting__game_key=game_key)),
        ~Exists(Adjustment.objects.filter(league=OuterRef("league"), date__range=dates)),
        league__club=club,
        league__game_key=game_key,
    )
    names = [f"{season.league}: {Period.of_closed(season)}" for season in emptied.select_related("league")]
    emptied.delete()
    return names


def contested(club: Club) -> list[Competition]:
    """Closed seasons that wait for an organiser's decision. Only one that has changed is ranked again."""
    seasons = list(Season.objects.filter(league__club=club).only("first", "last", "is_contested", "checked_for"))
    if not seasons:
        return []
    evenings = revisions_of(Evening.objects.filter(club=club))
    adjustments = list(Adjustment.objects.filter(league__club=club).values_list("date", "member", *Adjustment.FIGURES))
    dates = [evening.date for evening in evenings]
    for season in seasons:
        season_evenings = evenings[bisect_left(dates, season.first) : bisect_right(dates, season.last)]
        grounds = [(evening.pk, evening.revision) for evening in season_evenings]
        grounds += [tuple(figures) for day, *figures in adjustments if season.first <= day <= season.last]
        if (digest := hashlib.sha256(repr(grounds).encode()).hexdigest()) != season.checked_for:
            found = season_title(LeagueTable(_competition(club, season)))
            season.is_contested = bool(found and found.is_contested)
            Season.objects.filter(pk=season.pk).update(is_contested=season.is_contested, checked_for=digest)
    return [_competition(club, season) for season in seasons if season.is_contested]


def _competition(club: Club, season: Season) -> Competition:
    history = history_of(club, season.league.key)
    return Competition(history, history.between(season.first, season.last))
