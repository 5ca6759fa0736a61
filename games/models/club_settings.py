import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models import LONGEST_NAME, Club


def new_secret() -> str:
    return secrets.token_urlsafe(12)


class ClubSettings(models.Model):
    """How a club runs its evenings and its year."""

    class Approver(models.TextChoices):
        NOBODY = "", _("Nobody: a result counts at once")
        PLAYER = "player", _("A second player at the table")
        LEADER = "leader", _("An organiser")

    club = models.OneToOneField(Club, models.CASCADE, related_name="+")
    approver = models.CharField(max_length=20, choices=Approver, blank=True)
    shows_reviews = models.BooleanField(default=True)
    feed_secret = models.CharField(max_length=32, default=new_secret, unique=True)
    shows_report = models.BooleanField(default=False)
    has_yearly_fee = models.BooleanField(default=False)
    account = models.CharField(max_length=42, blank=True)  # an IBAN, in fours
    payee = models.CharField(max_length=LONGEST_NAME, blank=True)
    has_evening_fee = models.BooleanField(default=False)
    evening_cents = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Settings of {self.club}"

    @classmethod
    def of(cls, club: Club) -> "ClubSettings":
        return cls.objects.get_or_create(club=club)[0]

    @property
    def has_fees(self) -> bool:
        return self.has_yearly_fee or self.has_evening_fee
