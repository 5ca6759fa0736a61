from django.db import models
from django.utils import timezone

from clubs.models import Member, User
from games.models.games import Game
from games.models.sittings import Sitting


class Amendment(models.Model):
    """A mended seat or date, for a game's history. A seat is the whole sitting's; a date is one game's."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="amendments")
    old_member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    new_member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")

    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    old_date = models.DateField(null=True)
    new_date = models.DateField(null=True)

    reason = models.TextField(blank=True)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    request_token = models.UUIDField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.old_date or self.old_member} → {self.new_date or self.new_member}"
