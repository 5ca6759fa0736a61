from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.games import Game


class LateArrival(models.Model):
    """A game that a phone sent when its table had moved on. It has a sitting of its own until the leader counts it."""

    class Reason(models.TextChoices):
        CLOSED = "closed", _("It came from a phone after the evening had been closed.")
        REDRAWN = "redrawn", _("It came from a phone after the players at that table had changed.")
        ENTERED = "entered", _("It came from a phone after that table’s result had been entered.")

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=20, choices=Reason)
    meant_for = models.UUIDField()  # the public id of a sitting, which may be gone
    rival = models.UUIDField(null=True)  # and of the game that it was to go on with or mend
    round = models.PositiveSmallIntegerField(null=True)
    table = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return f"{self.game}, {self.reason}"
