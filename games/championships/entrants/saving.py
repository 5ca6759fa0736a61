"""Entering players, and taking them off the list. Each function expects the club's lock."""

from collections.abc import Collection, Sequence

from clubs import hooks
from clubs.members import consents, register
from clubs.models import Consent, Member, User
from games.championships.entrants.matching import Match
from games.evenings.attendance import check_in
from games.models import Championship, Entrant


def enter(championship: Championship, matches: Sequence[Match], same: Collection[str]) -> dict[str, Member]:
    """By their lines' keys. A line is the member it was matched with only if its key is in `same`."""
    club, entered = championship.evening.club, {}
    for match in matches:
        line, member = match.line, match.member
        if not member or match.key not in same:
            member = Member.objects.create(
                club=club, given_name=line.given_name, family_name=line.family_name, status=Member.Status.VISITOR
            )
        entered[match.key] = member
    Entrant.objects.bulk_create(
        (Entrant(championship=championship, member=entered[match.key], team=match.line.team) for match in matches),
        update_conflicts=True,
        unique_fields=["championship", "member"],
        update_fields=["team"],
    )
    check_in(championship.evening, entered.values())
    return entered


def note_consents(members: Collection[Member], author: User | None) -> None:
    for member in members:
        record = {"how": Consent.How.ENTRY, "given_on": member.club.today(), "recorded_by": author}
        consents.give(member, Consent.Kind.NAME, **record)


def remove(championship: Championship, entrants: Sequence[Entrant]) -> None:
    """A visitor who is then in nothing goes from the register too, with the consent given on entering."""
    players = [entrant.member_id for entrant in entrants]
    championship.entrants.filter(member__in=players).delete()
    championship.evening.attendances.filter(member__in=players).delete()
    visitors = Member.objects.filter(pk__in=players, status=Member.Status.VISITOR)
    unused = set(visitors.values_list("pk", flat=True)) - hooks.play.is_needed(players)
    Consent.objects.filter(member__in=unused, how=Consent.How.ENTRY).delete()
    register.remove_if_unused(visitors)
