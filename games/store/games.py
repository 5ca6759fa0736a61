"""Where a game goes: its evening, its sitting, and its place in both."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from django.db.models import Max

from clubs.models import Club, Member
from games.models import Championship, Evening, Game, Seat, Sitting
from scoring.cardgame import CardGame, Setup


def evening_on(club: Club, day: date, kind: str = "") -> Evening:
    """Of that kind, if one is given."""
    club.lock()
    fields = {"kind": kind} if kind else {}
    return stored_evening(club, day, **fields) or Evening.objects.create(club=club, date=day, **fields)


def evening_for_next_deal(sitting: Sitting, day: date) -> Evening:
    """A club evening's match does not go on in a championship, where it would count for nothing."""
    evening = evening_on(sitting.evening.club, day)
    is_astray = evening.name and sitting.evening.kind == Evening.Kind.LEAGUE
    return evening_on(evening.club, day, Evening.Kind.LEAGUE) if is_astray else evening


def stored_evening(club: Club, day: date, **fields: str) -> Evening | None:
    """Of several that day: the open one, or else the club evening. Never a championship that has been closed."""
    crowned = Championship.objects.filter(closed_at__isnull=False).values("evening")
    evenings = Evening.objects.filter(club=club, date=day, **fields).exclude(status=Evening.Status.CANCELLED)
    return min(
        evenings.exclude(pk__in=crowned),
        key=lambda evening: (evening.status != Evening.Status.OPEN, evening.kind != Evening.Kind.LEAGUE),
        default=None,
    )


def add_sitting(evening: Evening, card_game: CardGame, members: Iterable[Member], **fields: Any) -> Sitting:
    sitting = Sitting.objects.create(evening=evening, game_key=card_game.key, **fields)
    Seat.objects.bulk_create(seats_of(sitting, members))
    return sitting


def seats_of(sitting: Sitting, members: Iterable[Member]) -> list[Seat]:
    return [Seat(sitting=sitting, number=number, member=member) for number, member in enumerate(members)]


def reseat(sitting: Sitting, members: Iterable[Member]) -> None:
    # Not row by row: halfway through a swap, someone would have two seats.
    seats = seats_of(sitting, members)
    sitting.seats.all().delete()
    Seat.objects.bulk_create(seats)


def add_game(sitting: Sitting, evening: Evening, setup: Setup, **fields: Any) -> Game:
    if sitting.in_pairs != setup.in_pairs:
        if sitting.games.exists():
            raise ValueError("A sitting's games all have the same sides.")
        sitting.update(in_pairs=setup.in_pairs)
    fields = {"dealer": setup.dealer, "deal_number": next_deal_number(sitting), **fields}
    game = Game.objects.create(sitting=sitting, evening=evening, order=next_order(evening), rules=setup.rules, **fields)
    _settle(sitting, evening)
    if sitting.is_abandoned or sitting.is_cut_short:
        sitting.update(is_abandoned=False, is_cut_short=False)
    return game


def move_game(game: Game, evening: Evening) -> None:
    game.update(evening=evening, order=next_order(evening))
    _settle(game.sitting, evening)


def _settle(sitting: Sitting, evening: Evening) -> None:
    """That evening has got a game of this sitting."""
    evening.hold()
    if sitting.evening_id != evening.pk and not sitting.games.filter(evening=sitting.evening_id).exists():
        sitting.update(evening=evening, round=None, table=None)  # its round and table were the other evening's


def next_deal_number(sitting: Sitting) -> int:
    return (sitting.games.aggregate(last=Max("deal_number"))["last"] or 0) + 1


def next_order(evening: Evening) -> int:
    return (evening.games.aggregate(last=Max("order"))["last"] or 0) + 1
