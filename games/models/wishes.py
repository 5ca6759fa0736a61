"""What every draw of tables should respect."""

from django.db import models

from clubs.models import Member, PublicModel


class FixedTable(PublicModel):
    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    table = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.member} at table {self.table}"


class Pairing(PublicModel):
    one = models.ForeignKey(Member, models.CASCADE, related_name="+")
    other = models.ForeignKey(Member, models.CASCADE, related_name="+")
    together = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["one", "other"], name="one_wish_for_a_pair"),
            models.CheckConstraint(condition=models.Q(one__lt=models.F("other")), name="a_pair_has_one_order"),
        ]

    def __str__(self) -> str:
        return f"{self.one} and {self.other} {'together' if self.together else 'apart'}"
