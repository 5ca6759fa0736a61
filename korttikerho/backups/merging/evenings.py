"""One meeting that was begun on both computers becomes one evening."""

from django.db.models import Max

from games.models import Attendance, Evening, EveningFee, Game, Payment, Seat

_OWN_CHOICES = ("starts_at", "ends_at", "place", "series", "game_key", "partners", "rules")
_FURTHEST_FIRST = (Evening.Status.OPEN, Evening.Status.CLOSED, Evening.Status.PLANNED, Evening.Status.CANCELLED)


def join(kept: Evening, other: Evening) -> None:
    """`kept` gets all that the other has, and the other is deleted."""
    _move_tables(kept, other)
    last = Game.objects.filter(evening=kept).aggregate(last=Max("order"))["last"] or 0
    for order, game in enumerate(Game.objects.filter(evening=other).order_by("order"), last + 1):
        game.update(evening=kept, order=order)
    came = Attendance.objects.filter(evening=other)
    kept.attendances.filter(has_left=True, member__in=came.filter(has_left=False).values("member")).delete()
    came.exclude(member__in=kept.attendances.values("member")).update(evening=kept)
    Payment.objects.filter(evening=other).update(evening=kept)
    if not EveningFee.objects.filter(evening=kept).exists():
        EveningFee.objects.filter(evening=other).update(evening=kept)
    choices = {name: getattr(kept, name) or getattr(other, name) for name in _OWN_CHOICES}
    status = min(kept.status, other.status, key=_FURTHEST_FIRST.index)
    other.delete()
    kept.update(**choices, status=status, round=max(kept.round, other.round))


def _move_tables(kept: Evening, other: Evening) -> None:
    """A table whose number is taken gets the next. One whose player is seated in that round already is of no round."""
    seats = list(Seat.objects.filter(sitting__evening=kept).values_list("sitting__round", "sitting__table", "member"))
    seated = {(round_, member) for round_, _table, member in seats}
    taken = {(round_, table) for round_, table, _member in seats}
    in_use = taken | set(other.sittings.values_list("round", "table"))
    numbers: dict[tuple[int, int | None], int] = {}  # a table that went on to another game has several sittings
    for sitting in other.sittings.order_by("round", "table", "pk").prefetch_related("seats"):
        round_, table = sitting.round, sitting.table
        if round_ and any((round_, member.pk) in seated for member in sitting.members):
            round_ = table = None
        elif round_ and (round_, table) in taken:
            free = max(number or 0 for its_round, number in in_use if its_round == round_) + 1
            in_use.add((round_, table := numbers.setdefault((round_, table), free)))
        sitting.update(evening=kept, round=round_, table=table)
