"""The demo club: invented people, and games that the engine's bots played."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import cycle, islice
from random import Random

from django.db import transaction

from clubs.models import DEMO, Club, Member, User
from games import store
from games.club_removal import remove_club
from games.demo.championship import add_championship
from games.demo.people import add_people
from games.demo.year import add_fees, add_page
from games.leagues.competition import Competition
from games.leagues.history import histories
from games.leagues.seasons import close
from games.leagues.table import LeagueTable
from games.models import Evening, HouseRules
from scoring import Log, replay
from scoring.registry import GAMES
from scoring.verdict import judge

_TABLE_SIZE = 4
_CARELESS = 0.06


@dataclass(frozen=True)
class Size:
    members: int
    at_a_time: int  # the others have left, or have yet to join
    evenings: int  # one a week
    games: int
    tables: int
    pair_weeks: tuple[int, ...] = ()  # how many weeks ago the last table played in pairs
    has_extras: bool = False  # a championship, fees, the yearly report and a page of its own


SMALL = Size(members=14, at_a_time=14, evenings=10, games=60, tables=3, pair_weeks=(0, 2, 4, 6), has_extras=True)
LARGE = Size(members=200, at_a_time=60, evenings=522, games=20_000, tables=13)


@dataclass(frozen=True)
class _Deal:
    members: list[Member]
    log: Log


def demo_club() -> Club:
    return Club.objects.filter(is_demo=True).first() or make_demo_club()


@transaction.atomic
def make_demo_club(size: Size = SMALL, password: str | None = None) -> Club:
    """Replaces any earlier demo club. Without a password, its organiser cannot sign in by one."""
    for earlier in Club.objects.filter(is_demo=True):
        remove_club(earlier)
    club = Club.objects.create(slug=Club.free_slug(DEMO, is_demo=True), name="Mallilan korttikerho", is_demo=True)
    organiser = User.objects.filter(username=DEMO).first() or User(username=DEMO)
    organiser.set_password(password)
    organiser.save()
    club.add_organiser(organiser)
    HouseRules.objects.bulk_create(HouseRules.of(club).values())

    random = Random(7)
    members = add_people(club, size.members, organiser, random)
    for weeks_ago in reversed(range(size.evenings)):
        evening = Evening.objects.create(club=club, date=club.today() - timedelta(days=1, weeks=weeks_ago))
        games = size.games // size.evenings + (weeks_ago < size.games % size.evenings)
        deals = list(
            islice(_deals(_playing(members, size, evening.date, club.today()), size, weeks_ago, random), games)
        )
        if weeks_ago:
            _store_results(evening, deals, organiser)
        else:
            _store_logs(evening, deals, organiser)
    playing = [member.pk for member in _playing(members, size, club.today(), club.today())]
    club.members.exclude(pk__in=playing).update(status=Member.Status.LEFT)
    if size.has_extras:
        add_championship(members, club.today() - timedelta(days=4, weeks=3), organiser, random)
        add_fees(club, members, organiser)
        add_page(club, members[0], organiser)
    _close_past_seasons(club)
    return club


def _playing(members: list[Member], size: Size, day: date, today: date) -> list[Member]:
    """A third stay all the way. Of the rest, some leave and as many join at the turn of each season."""

    def seasons_ago(day: date) -> int:
        return 2 * (today.year - day.year) + (today.month > 7) - (day.month > 7)

    seasons = max(seasons_ago(today - timedelta(days=1, weeks=size.evenings - 1)), 1)
    staying, passing = members[: size.at_a_time // 3], members[size.at_a_time // 3 :]
    first = (size.members - size.at_a_time) * seasons_ago(day) // seasons
    return [*staying, *passing[first : first + size.at_a_time - len(staying)]]


def _close_past_seasons(club: Club) -> None:
    for history in histories(club).values():
        for dates in history.seasons:
            period = history.between(*dates)
            table = LeagueTable(Competition(history, period))
            if period.last < history.latest_season().first and table.leaders:
                close(table)


def _deals(members: list[Member], size: Size, weeks_ago: int, random: Random) -> Iterator[_Deal]:
    """Round after round of those who came, the games taking turns. One table of the latest evening is careless."""
    tables, is_latest = size.tables, not weeks_ago
    present = random.sample(members, tables * _TABLE_SIZE)
    for card_game in cycle(GAMES.values()):
        random.shuffle(present)
        for table in range(tables):
            seated = present[table::tables]
            in_pairs = weeks_ago in size.pair_weeks and table == tables - 1 and len(seated) in card_game.pair_tables
            setup = card_game.setup(len(seated), in_pairs=in_pairs)
            entries = card_game.play_out(setup, random, slips=_CARELESS if is_latest and not table else 0)
            yield _Deal(seated, Log(setup, tuple(map(str, seated)), tuple(entries)))


def _store_logs(evening: Evening, deals: list[_Deal], organiser: User) -> None:
    for deal in deals:
        game = store.add_log(store.add_sitting(evening, deal.log.setup.game, deal.members), deal.log)
        store.add_judged_result(game, judge(deal.log), author=organiser)


def _store_results(evening: Evening, deals: list[_Deal], organiser: User) -> None:
    """As if from slips of paper."""
    reported = (
        store.Reported(deal.members, deal.log.setup, replay(deal.log.setup, deal.log.entries).table.outcome())
        for deal in deals
    )
    store.add_reported(evening, reported, organiser, datetime.combine(evening.date, time(16), UTC))
