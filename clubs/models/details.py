from django.db import models

from clubs.lists.person import LONGEST
from clubs.models.members import Member

_ISO_DATE = 10


class Details(models.Model):
    """What the register knows of a member beyond the name. `clubs.members.register` reads and writes it."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="details")
    municipality = models.CharField(max_length=LONGEST["municipality"], blank=True)
    phones = models.JSONField(default=list)
    emails = models.JSONField(default=list)
    street = models.CharField(max_length=LONGEST["street"], blank=True)
    postcode = models.CharField(max_length=LONGEST["postcode"], blank=True)
    city = models.CharField(max_length=LONGEST["city"], blank=True)
    country = models.CharField(max_length=LONGEST["country"], blank=True)
    birth_month = models.PositiveSmallIntegerField(null=True)
    birth_day = models.PositiveSmallIntegerField(null=True)
    joined = models.CharField(max_length=_ISO_DATE, blank=True)  # this and `left` may be only a year
    left = models.CharField(max_length=_ISO_DATE, blank=True)
    number = models.CharField(max_length=LONGEST["number"], blank=True)
    next_of_kin = models.CharField(max_length=LONGEST["next_of_kin"], blank=True)
    notes = models.TextField(blank=True)
    former_names = models.JSONField(default=list)  # to know an old list's row by, and to erase from old texts
    former_ids = models.JSONField(default=list)  # of the entries merged into this one
    edited = models.JSONField(
        null=True, default=list
    )  # None if unknown. `clubs.members.history` keeps this and the next
    replaced = models.JSONField(default=list)
    self_edited_on = models.DateField(null=True)  # by their own link
    search_text = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Details of {self.member}"
