"""Who is here: checking in and out, and the regulars."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from clubs.models import Member
from games import store
from games.models import Attendance, Evening, Seat
from games.turnout import held_by, who_came

_RECENT_EVENINGS = 8


def check_in(evening: Evening, members: Iterable[Member]) -> None:
    here = set(evening.attendances.filter(has_left=False).values_list("member", flat=True))
    if arriving := [member for member in dict.fromkeys(members) if member.pk not in here]:
        Attendance.objects.bulk_create(
            (Attendance(evening=evening, member=member) for member in arriving),
            update_conflicts=True,
            unique_fields=["evening", "member"],
            update_fields=["has_left", "left_early"],
        )
        _take_later_seats(evening, arriving)


def check_out(evening: Evening, member: Member) -> None:
    """Someone who never had a table was a wrong tap. Of anyone else, `games.turnout` tells whether they came."""
    _give_up_later_seats(evening, member)
    attendance = evening.attendances.filter(member=member, has_left=False)
    if Seat.objects.filter(sitting__evening=evening, member=member).exists():
        attendance.update(has_left=True)
    else:
        attendance.delete()


def _take_later_seats(evening: Evening, members: Sequence[Member]) -> None:
    """In each round planned ahead, the smallest table, whole pairs last: a substitute so gets a leaver's seats."""
    later = evening.sittings.filter(round__gt=evening.round, games=None).order_by("round", "table")
    changed = set()
    for _round, round_sittings in groupby(later.prefetch_related("seats"), key=lambda sitting: sitting.round):
        tables = list(round_sittings)
        seated = {member for sitting in tables for member in sitting.members}
        for member in members:
            smallest = min(tables, key=lambda sitting: (sitting.sides.in_pairs, len(sitting.members)))
            if member not in seated and len(smallest.members) < smallest.card_game.players[-1]:
                smallest.members = smallest.members_with(member)
                changed.add(smallest)
    if changed:
        Seat.objects.filter(sitting__in=changed).delete()
        Seat.objects.bulk_create(seat for sitting in changed for seat in store.seats_of(sitting, sitting.members))


def _give_up_later_seats(evening: Evening, member: Member) -> None:
    for sitting in evening.sittings.filter(round__gt=evening.round, seats__member=member, games=None):
        store.reseat(sitting, sitting.members_without(member))


def regulars_and_others(evening: Evening) -> tuple[list[Member], list[Member]]:
    """A regular came to a third of the last few evenings. Tonight is not counted, so no name moves under a finger."""
    earlier = held_by(evening.club).filter(date__lt=evening.date).exclude(kind=Evening.Kind.TOURNAMENT)
    came = who_came(earlier.reverse()[:_RECENT_EVENINGS])
    times, held = Counter(member for _evening, member in came), len({evening_id for evening_id, _member in came})
    here = Attendance.objects.filter(evening=evening.pk).values("member")
    members = list(evening.club.members.playing() | evening.club.members.filter(pk__in=here))
    is_regular = {
        member: 3 * times[member.pk] >= held and (member.status == Member.Status.MEMBER or times[member.pk] > 1)
        for member in members
    }
    return [member for member in members if is_regular[member]], [
        member for member in members if not is_regular[member]
    ]
