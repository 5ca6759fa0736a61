from django.db import models
from django.utils import timezone

from clubs.models.clubs import Club
from clubs.models.members import Member
from clubs.models.public import PublicModel
from clubs.models.users import User


class MemberImport(PublicModel):
    """Kept for as long as it can be undone."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Members imported at {self.created_at}"


class ImportedPerson(models.Model):
    of = models.ForeignKey(MemberImport, models.CASCADE, related_name="people")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    changes = models.JSONField(null=True)  # each changed field's value before and after; None for a new member
    digest = models.CharField(max_length=64, blank=True)  # of a new member as added, to tell if they were edited since

    def __str__(self) -> str:
        return f"{self.member} in an import"


class SheetLayout(models.Model):
    """What the leader said the columns of one layout mean. Headings may be people's names, so only digests are kept."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=32)
    choices = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "digest"], name="one_choice_for_a_layout")]

    def __str__(self) -> str:
        return f"A layout of {self.club}"
