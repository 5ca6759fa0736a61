"""Who came: checking in and out, and the regulars."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from clubs.models import Member
from games import store
from games.models import Attendance, Evening, Seat

_RECENT_EVENINGS = 8


def check_in(evening: Evening, members: Iterable[Member]) -> None:
    for member in members:
        Attendance.objects.update_or_create(evening=evening, member=member, defaults={"has_left": False})
        _take_later_seats(evening, member)


def check_out(evening: Evening, member: Member) -> None:
    """Someone who never had a table was a wrong tap. Anyone else has left, and still counts as having come."""
    _give_up_later_seats(evening, member)
    own = evening.attendances.filter(member=member)
    if Seat.objects.filter(sitting__evening=evening, member=member).exists():
        own.update(has_left=True)
    else:
        own.delete()


def _take_later_seats(evening: Evening, member: Member) -> None:
    """In each round planned ahead, the smallest table: a substitute so gets the seats that a leaver gave up."""
    later = evening.sittings.filter(round__gt=evening.round, games=None).order_by("round", "table")
    for _round, own in groupby(later.prefetch_related("seats"), key=lambda sitting: sitting.round):
        tables = list(own)
        smallest = min(tables, key=lambda sitting: len(sitting.members))
        has_room = len(smallest.members) < smallest.card_game.players[-1]
        if has_room and not any(member in sitting.members for sitting in tables):
            store.reseat(smallest, [*smallest.members, member])


def _give_up_later_seats(evening: Evening, member: Member) -> None:
    for sitting in evening.sittings.filter(round__gt=evening.round, seats__member=member, games=None):
        store.reseat(sitting, [own for own in sitting.members if own != member])


def who_came(evenings: Iterable[Evening]) -> set[tuple[int, int]]:
    """Evening and member, by primary key: those checked in, and anyone in a game that was not voided."""
    evenings = list(evenings)
    played = Seat.objects.filter(
        sitting__games__evening__in=evenings,
        sitting__games__results__is_current=True,
        sitting__games__results__is_void=False,
    )
    checked_in = Attendance.objects.filter(evening__in=evenings)
    return {*played.values_list("sitting__games__evening", "member"), *checked_in.values_list("evening", "member")}


def regulars_and_others(evening: Evening) -> tuple[list[Member], list[Member]]:
    """A regular came to a third of the last few evenings. Tonight is not counted, so no name moves under a finger."""
    earlier = Evening.objects.filter(club=evening.club, date__lt=evening.date).exclude(kind=Evening.Kind.TOURNAMENT)
    came = who_came(earlier.exclude(games=None, attendances=None).reverse()[:_RECENT_EVENINGS])
    times, held = Counter(member for _evening, member in came), len({own for own, _member in came})
    here = Attendance.objects.filter(evening=evening.pk).values("member")
    members = list(evening.club.members.playing() | evening.club.members.filter(pk__in=here))
    is_regular = {
        own: 3 * times[own.pk] >= held and (own.status == Member.Status.MEMBER or times[own.pk] > 1) for own in members
    }
    return [own for own in members if is_regular[own]], [own for own in members if not is_regular[own]]
