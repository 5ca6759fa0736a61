"""Making two entries' games one person's. No move or figure changes, since those name seats."""

from django.db.models import Q

from clubs.models import Member
from games.models import (
    Adjustment,
    Amendment,
    Attendance,
    Contender,
    Entrant,
    Finish,
    FixedTable,
    Pairing,
    Partnership,
    Payment,
    ResultImport,
    Seat,
)


def hand_over(duplicate: Member, kept: Member) -> None:
    for model in (Seat, Payment, Adjustment):
        model.objects.filter(member=duplicate).update(member=kept)
    for side in ("old_member", "new_member"):
        Amendment.objects.filter(**{side: duplicate}).update(**{side: kept})
    _hand_over_ticks(duplicate, kept)
    _hand_over_finishes(duplicate, kept)
    _hand_over_entries(duplicate, kept)
    _hand_over_wishes(duplicate, kept)
    # Undoing an import must not take away someone who turned out to be here already.
    ResultImport.new_members.through.objects.filter(member=kept).delete()


def _hand_over_ticks(duplicate: Member, kept: Member) -> None:
    """Where both were ticked, whichever stayed longer stands."""
    own, others = Attendance.objects.filter(member=kept), Attendance.objects.filter(member=duplicate)
    own.filter(has_left=True, evening__in=others.filter(has_left=False).values("evening")).delete()
    own.filter(has_left=True, evening__in=others.filter(left_early=True).values("evening")).update(left_early=True)
    others.exclude(evening__in=own.values("evening")).update(member=kept)


def _hand_over_finishes(duplicate: Member, kept: Member) -> None:
    for finish in Finish.objects.filter(member=duplicate):
        own, _is_new = Finish.objects.get_or_create(season=finish.season, member=kept, defaults={"was_guest": True})
        own.was_guest &= finish.was_guest
        own.was_leader |= finish.was_leader
        own.is_champion |= finish.is_champion
        own.save()
        finish.delete()


def _hand_over_entries(duplicate: Member, kept: Member) -> None:
    """Where both entered one championship, the kept one's team stands, and the better of their places."""
    for entry in Entrant.objects.filter(member=duplicate):
        own, _is_new = Entrant.objects.get_or_create(championship=entry.championship, member=kept)
        with_team = own if own.team else entry
        best = min(filter(None, (own.final_place, entry.final_place)), default=None)
        own.update(team=with_team.team, team_place=with_team.team_place, final_place=best)
        entry.delete()
    decided = Contender.objects.filter(member=duplicate)
    decided.filter(stage__in=Contender.objects.filter(member=kept).values("stage")).delete()
    decided.update(member=kept)


def _hand_over_wishes(duplicate: Member, kept: Member) -> None:
    """Where both have a wish, the kept one's stands."""
    if not FixedTable.objects.filter(member=kept).exists():
        FixedTable.objects.filter(member=duplicate).update(member=kept)
    if not Partnership.objects.with_any([kept]).exists():
        for side in ("one", "other"):
            Partnership.objects.filter(**{side: duplicate}).update(**{side: kept})
    for pair in Pairing.objects.filter(Q(one=duplicate) | Q(other=duplicate)):
        (partner,) = {pair.one_id, pair.other_id} - {duplicate.pk}
        if partner != kept.pk:
            one, other = sorted((partner, kept.pk))
            Pairing.objects.get_or_create(one_id=one, other_id=other, defaults={"together": pair.together})
