from functools import cached_property

from django.db import models
from django.urls import reverse

from clubs.models import Club, Member, PublicModel
from clubs.names import short_names
from scoring.cardgame import CardGame
from scoring.registry import GAMES


class Evening(PublicModel):
    """One meeting of a club. It owns the date of its games, past midnight too."""

    class Kind(models.TextChoices):
        LEAGUE = "league"
        TOURNAMENT = "tournament"
        FRIENDLY = "friendly"

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    date = models.DateField()
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.LEAGUE)

    class Meta:
        indexes = [models.Index(fields=["club", "date"])]

    def __str__(self) -> str:
        return f"{self.club} {self.date}"


class Sitting(PublicModel):
    """Some players at a table: for one game, several, or a match to a target."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="sittings")  # on which it began
    game_key = models.CharField(max_length=30)
    target = models.PositiveSmallIntegerField(null=True)
    round = models.PositiveSmallIntegerField(null=True)
    table = models.PositiveSmallIntegerField(null=True)
    request_token = models.UUIDField(null=True, unique=True)

    def __str__(self) -> str:
        return f"{self.card_game.name}, {self.evening}"

    def get_absolute_url(self) -> str:
        return reverse("games:sitting", args=[self.evening.club.slug, self.public_id])

    @property
    def card_game(self) -> CardGame:
        return GAMES[self.game_key]

    @cached_property
    def members(self) -> list[Member]:
        """In seat order."""
        return [seat.member for seat in self.seats.all()]

    @property
    def names(self) -> list[str]:
        return [str(member) for member in self.members]

    @cached_property
    def short_names(self) -> list[str]:
        return short_names([(member.given_name, member.family_name + member.mark) for member in self.members])


class SeatManager(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().select_related("member")


class Seat(models.Model):
    """Moves and results name seats, and only this names a member."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()  # from 0, in order of play
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")

    objects = SeatManager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["sitting", "number"], name="one_member_in_a_seat"),
            models.UniqueConstraint(fields=["sitting", "member"], name="one_seat_for_a_member"),
        ]

    def __str__(self) -> str:
        return f"{self.number + 1}. {self.member}"
