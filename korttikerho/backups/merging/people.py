"""What was done to a person in one copy holds for what the other copy says of them."""

from collections.abc import Sequence

from clubs import hooks
from clubs.members import register
from clubs.members.duplicates import merge
from clubs.models import Club, Consent


def derive_again(club: Club, members: Sequence[int], details: Sequence[int]) -> None:
    """What is sorted and searched by, and which of two namesakes is the second."""
    for pk in dict.fromkeys([*members, *details]):
        member = club.members.get(pk=pk)
        if pk in details and not member.is_erased:
            register.save(member, register.person_of(member))
        else:
            member.save()


def merge_again(club: Club) -> None:
    """An entry that was merged away has come back if the other copy used it."""
    everyone = {str(member.public_id): member for member in club.members.registered()}
    for kept, former in [(kept, old) for kept, member in everyone.items() for old in register.ids_of(member)[1:]]:
        if kept != former and kept in everyone and former in everyone:
            pair = [club.members.registered().get(public_id=public_id) for public_id in (kept, former)]
            if not hooks.play.sat_together(*pair):
                merge(*pair)
                del everyone[former]


def withdrawn_consents(club: Club) -> list[Consent]:
    return list(Consent.objects.filter(member__club=club).exclude(withdrawn_at=None).select_related("member"))


def withdraw_again(club: Club, withdrawn: list[Consent]) -> None:
    """Unless it was given anew afterwards, and also if the person has been merged into another entry."""
    in_force = Consent.objects.filter(member__club=club, withdrawn_at=None).select_related("member__details")
    by_person = {(public_id, given.kind): given for given in in_force for public_id in register.ids_of(given.member)}
    for consent in withdrawn:
        given = by_person.get((str(consent.member.public_id), consent.kind))
        if given and consent.withdrawn_at and given.recorded_at <= consent.withdrawn_at:
            Consent.objects.filter(pk=given.pk).update(withdrawn_at=consent.withdrawn_at)
