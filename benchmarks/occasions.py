"""What the large demo club lacks: an evening under way, a match, championships, and all that a club may turn on."""

from datetime import timedelta
from functools import cache
from itertools import cycle
from random import Random

from django.db import transaction
from django.test import Client

from clubs.models import DEMO, Club, Member, User
from games import store
from games.demo.championship import add_championship
from games.evenings.attendance import check_in
from games.models import Championship, ClubSettings, Entrant, Evening, Payment, Result, Sitting, YearlyFee
from scoring import replay
from scoring.registry import GAMES

_GAME = "ristiseiska"
_DEALS = 10
_TEAMS = "ABCDEF"


def evening_under_way(client: Client, club: Club) -> Evening:
    client.post(f"{club.get_absolute_url()}evenings/tonight/")
    return _in_third_round(client, Evening.objects.get(club=club, status=Evening.Status.OPEN))


def championship_under_way(client: Client, club: Club) -> Evening:
    """Any other evening is closed first."""
    Evening.objects.filter(club=club, status=Evening.Status.OPEN).update(status=Evening.Status.CLOSED)
    evening = Evening.objects.create(
        club=club, date=club.today(), name="Mestaruus", kind=Evening.Kind.TOURNAMENT, status=Evening.Status.OPEN
    )
    championship = Championship.objects.create(evening=evening, game_key=_GAME, draw=Championship.Draw.STANDING)
    Entrant.objects.bulk_create(
        Entrant(championship=championship, member=member, team=team)
        for member, team in zip(club.members.playing(), cycle(_TEAMS))
    )
    return _in_third_round(client, evening)


@cache
@transaction.atomic
def turn_everything_on(club: Club) -> None:
    """Half have paid each fee. There is also a finished championship, and a match of ten deals that goes on."""
    Club.objects.filter(pk=club.pk).update(has_page=True)
    ClubSettings.objects.update_or_create(
        club=club,
        defaults={"shows_report": True, "has_yearly_fee": True, "has_evening_fee": True, "evening_cents": 200},
    )
    members, today, random = list(club.members.playing()), club.today(), Random(0)
    evenings = list(Evening.objects.filter(club=club, date__gt=today - timedelta(days=365)))
    fee = YearlyFee.objects.create(club=club, year=today.year, cents=2000)
    _pay(members[::2], yearly_fee=fee, cents=fee.cents, day=today)
    for evening in evenings:
        _pay(members[::2], evening=evening, cents=200, day=evening.date)
    add_championship(members, today - timedelta(days=4), User.objects.get(username=DEMO), random)
    match = store.add_sitting(evenings[-1], GAMES[_GAME], members[:4], target=1000)
    for _ in range(_DEALS):
        _play(match, random)


def _in_third_round(client: Client, evening: Evening) -> Evening:
    """Every member has come, two rounds are in and the third is drawn."""
    random = Random(0)
    check_in(evening, evening.club.members.playing())
    for number in (1, 2, 3):
        client.post(f"{evening.get_absolute_url()}rounds/{number}/draw/", {"game": _GAME})
        if not (sittings := evening.sittings.filter(round=number)):
            raise RuntimeError(f"Round {number} of {evening} was not drawn.")
        with transaction.atomic():
            for sitting in sittings if number < 3 else ():
                _play(sitting, random)
    return evening


def _pay(members: list[Member], **fields: object) -> None:
    Payment.objects.bulk_create(Payment(member=member, **fields) for member in members)


def _play(sitting: Sitting, random: Random) -> None:
    setup = sitting.card_game.setup(len(sitting.members))
    outcome = replay(setup, setup.game.play_out(setup, random)).table.outcome()
    store.add_result(store.add_game(sitting, sitting.evening, setup), outcome, evidence=Result.Evidence.REPORTED)
