from django.db import models
from django.utils import timezone

from clubs.models import Club, Member, PublicModel, User
from games.models.evenings import Evening


class ResultImport(PublicModel):
    """What one file of results added, so that it can be taken back. Its games point here."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    game_key = models.CharField(max_length=30)
    new_members = models.ManyToManyField(Member, related_name="+")
    new_evenings = models.ManyToManyField(Evening, related_name="+")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Results imported at {self.created_at}"
