"""The club's records and past champions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_readers
from clubs.models import Member
from games.leagues.history import History
from games.leagues.periods import Period
from games.leagues.players.ratings import Ratings
from games.leagues.players.views import card_games
from games.leagues.seasons import titles
from games.leagues.stored_totals import Tallies, TotalsSettings
from games.models import Entrant, Evening, League
from scoring.leagues.tally import Sums

_MOST_HOLDERS = 5
_MOST_SHARERS = 10


class Holder(NamedTuple):
    member: int
    evening: int | None = None


class ClubRecord(NamedTuple):
    title: str
    figure: int
    holders: Sequence[Holder]  # the first to reach it first
    metric: str = "wins"  # the figure to show on following it

    @property
    def is_remarkable(self) -> bool:
        return self.figure > 1 and len({holder.member for holder in self.holders}) <= _MOST_SHARERS


@for_readers
def records(request: ClubRequest) -> HttpResponse:
    every, history = card_games(request)
    found = [record for record in _records(history) if record.is_remarkable]
    shown = [holder for record in found for holder in record.holders[:_MOST_HOLDERS]]
    members = Member.objects.in_bulk([holder.member for holder in shown])
    evenings = Evening.objects.in_bulk([holder.evening for holder in shown if holder.evening])
    context = {
        "histories": every,
        "history": history,
        "champions": _champions(history),
        "championships": _championships(history),
        "records": [
            (
                record,
                [
                    (members[holder.member], evenings.get(holder.evening))
                    for holder in record.holders[:_MOST_HOLDERS]
                    if holder.member in members
                ],
                max(len(record.holders) - _MOST_HOLDERS, 0),
            )
            for record in found
        ],
    }
    return render(request, "games/players/records.html", context)


def _champions(history: History) -> list[tuple[League, Period, list[Member]]]:
    finishes = titles().filter(
        season__league__club=history.league.club, season__league__game_key=history.league.game_key
    )
    by_season = defaultdict(list)
    for finish in finishes.select_related("season__league", "member").order_by("-season__last", "member__public_id"):
        by_season[finish.season].append(finish.member)
    return [(season.league, Period.of_closed(season), members) for season, members in by_season.items()]


def _championships(history: History) -> list[tuple[Evening, list[Member], list[str]]]:
    """The closed ones, the latest first, each with its champions and its winning teams."""
    entrants = Entrant.objects.filter(member__club=history.league.club, championship__game_key=history.league.game_key)
    won: dict[Evening, tuple[list[Member], list[str]]] = defaultdict(lambda: ([], []))
    for entrant in entrants.champions().order_by("member__public_id"):
        won[entrant.championship.evening][0].append(entrant.member)
    for entrant in entrants.filter(team_place=1).select_related("championship__evening").order_by("team"):
        if entrant.team not in (teams := won[entrant.championship.evening][1]):
            teams.append(entrant.team)
    return [(evening, *won[evening]) for evening in sorted(won, key=lambda evening: evening.date, reverse=True)]


def _records(history: History) -> Iterator[ClubRecord]:
    card_game = history.league.card_game
    counted = Tallies(history.league.club, TotalsSettings(card_game), history.evenings).all
    totals = Sums(evening.tally for evening in counted).totals()
    yield _most(_("Most wins"), {player: total.wins for player, total in totals.items()})
    yield _most(_("Most games"), {player: total.games for player, total in totals.items()})
    most = max((max(evening.tally.column("wins")) for evening in counted), default=0)
    best_evenings = [
        Holder(player, evening.pk)
        for evening, tally in counted
        for player, wins in zip(tally.players, tally.column("wins"), strict=True)
        if wins == most
    ]
    yield ClubRecord(_("Most wins in one evening"), most, best_evenings)
    ratings = Ratings(history)
    streak, holders = ratings.record("longest_streak")
    yield ClubRecord(_("Most wins in a row"), streak, [Holder(*holder) for holder in holders])
    if not card_game.low_score_wins:
        score, holders = ratings.record("highest_score")
        yield ClubRecord(_("Most points in one game"), score, [Holder(*holder) for holder in holders], "points")


def _most(title: str, figures: Mapping[int, int]) -> ClubRecord:
    most = max(figures.values(), default=0)
    return ClubRecord(title, most, [Holder(player) for player, figure in sorted(figures.items()) if figure == most])
