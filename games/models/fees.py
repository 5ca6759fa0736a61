"""Who has paid. Payments only accumulate, and a mistaken one gets a reversal. Every sum is in whole cents."""

from typing import cast

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.models import Club, Member, PublicModel, User
from games.models.evenings import Evening


class YearlyFee(models.Model):
    """Nobody owes anything for a calendar year until it has one."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    year = models.PositiveSmallIntegerField()
    cents = models.PositiveIntegerField()
    due_on = models.DateField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "year"], name="one_fee_a_year")]

    def __str__(self) -> str:
        return _("Membership fee %(year)s") % {"year": self.year}

    def get_absolute_url(self) -> str:
        return reverse("games:fees", args=[self.club.slug, self.year])


class EveningFee(models.Model):
    """Where an evening's differs from the club's usual one."""

    evening = models.OneToOneField(Evening, models.CASCADE, related_name="+")
    cents = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Fee of {self.evening}"


class PaymentQuerySet(models.QuerySet["Payment"]):
    def in_force(self) -> "PaymentQuerySet":
        return self.filter(reversal=None)


class Payment(PublicModel):
    """Of a yearly fee or at an evening. Merging two entries can leave a member with two, for the leader to judge."""

    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    yearly_fee = models.ForeignKey(YearlyFee, models.CASCADE, null=True, related_name="payments")
    evening = models.ForeignKey(Evening, models.CASCADE, null=True, related_name="payments")
    cents = models.PositiveIntegerField()  # 0 for someone who is excused
    day = models.DateField()
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    objects = PaymentQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(yearly_fee=None, evening__isnull=False)
                | models.Q(evening=None, yearly_fee__isnull=False),
                name="a_payment_is_for_one_thing",
            )
        ]

    def __str__(self) -> str:
        return f"{self.member}, {self.purpose}"

    @property
    def purpose(self) -> YearlyFee | Evening:
        return self.yearly_fee or cast(Evening, self.evening)

    @property
    def is_excused(self) -> bool:
        return not self.cents

    @property
    def is_undone(self) -> bool:
        return hasattr(self, "reversal")


class Reversal(models.Model):
    payment = models.OneToOneField(Payment, models.CASCADE, related_name="reversal")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Reversal of {self.payment}"
