"""Deleting a club with all that it has."""

from django.db import transaction

from clubs.models import Club, Invitation
from games.models import Evening

_EVENINGS_AT_A_TIME = 20


def remove_club(club: Club) -> None:
    """Evenings first. Deleting all at once, Django loads every seat and checks each against every batch of tables."""
    evenings = Evening.objects.filter(club=club)
    while batch := list(evenings.values_list("pk", flat=True)[:_EVENINGS_AT_A_TIME]):
        evenings.filter(pk__in=batch).delete()
    Club.objects.filter(pk=club.pk).delete()


def delete_removed_club(club: Club) -> bool:
    """False if it was brought back meanwhile.

    In many short transactions, so that other clubs do not wait. Its roles go first: nobody can bring back half a club,
    and the next deletion finishes one that was cut short.
    """
    with transaction.atomic():
        if not Club.objects.select_for_update().filter(pk=club.pk, is_removed=True):
            return False
        Invitation.objects.filter(club=club).delete()
        club.roles.all().delete()
    for unreachable in Club.objects.filter(is_removed=True, roles=None):
        remove_club(unreachable)
    return True
