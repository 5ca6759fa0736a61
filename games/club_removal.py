"""Removing a club with all that it has."""

from django.db import transaction

from clubs.models import Club
from games.models import Evening

_EVENINGS_AT_A_TIME = 20


@transaction.atomic
def remove_club(club: Club) -> None:
    """Evenings first. Deleting all at once, Django loads every seat and checks each against every batch of tables."""
    evenings = Evening.objects.filter(club=club)
    while batch := list(evenings.values_list("pk", flat=True)[:_EVENINGS_AT_A_TIME]):
        evenings.filter(pk__in=batch).delete()
    Club.objects.filter(pk=club.pk).delete()
