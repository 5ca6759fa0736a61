"""Who came to an evening. Every count of attendance is made here."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Q, QuerySet

from clubs.models import Club, Member
from games.models import Attendance, Evening, Result, Seat

_EVENING_PLAYED = "sitting__games__evening"


def who_came(evenings: Iterable[Evening]) -> set[tuple[int, int]]:
    """Evening and member, by primary key. The evenings are one club's."""
    if not (evenings := list(evenings)):
        return set()
    played = _played(**{f"{_EVENING_PLAYED}__in": evenings}).values_list(_EVENING_PLAYED, "member").distinct()
    return {*played, *_ticks(evenings[0].club).filter(evening__in=evenings).values_list("evening", "member")}


def attended_by(member: Member) -> set[int]:
    """The evenings' primary keys."""
    played = _played(member=member).values_list(_EVENING_PLAYED, flat=True)
    return set(played.union(_ticks(member.club).filter(member=member).values_list("evening", flat=True)))


def held_by(club: Club) -> QuerySet[Evening]:
    """Those that anyone came to."""
    results = Result.objects.filter(game__evening=OuterRef("pk"), is_current=True, is_void=False)
    return Evening.objects.filter(Exists(results) | Exists(_ticks(club).filter(evening=OuterRef("pk"))), club=club)


def _played(**which: object) -> QuerySet[Seat]:
    """In one filter, so that all of it is asked of the same game."""
    has_result = {"sitting__games__results__is_current": True, "sitting__games__results__is_void": False}
    return Seat.objects.filter(**has_result, **which).order_by()


def _ticks(club: Club) -> QuerySet[Attendance]:
    """Before an evening begins, a tick is only an entry."""
    return Attendance.objects.filter(
        Q(has_left=False) | Q(left_early=True),
        evening__status__in=(Evening.Status.OPEN, Evening.Status.CLOSED),
        evening__date__lte=club.calendar_date(),
    )
