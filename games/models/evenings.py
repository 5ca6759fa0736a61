from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Member, PublicModel
from clubs.names import short_names
from scoring.cardgame import CardGame
from scoring.registry import GAMES

MOST_TABLES = 100


class Evening(PublicModel):
    """One meeting of a club. It owns the date of its games, past midnight too."""

    class Kind(models.TextChoices):
        LEAGUE = "league", _("Club evening")
        TOURNAMENT = "tournament", _("Tournament")
        FRIENDLY = "friendly", _("Friendly evening")

    class Status(models.TextChoices):
        PLANNED = "planned"
        OPEN = "open"
        CLOSED = "closed"  # also one that only came about because a result was given its date
        CANCELLED = "cancelled"

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    date = models.DateField()
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.LEAGUE)
    status = models.CharField(max_length=20, choices=Status, default=Status.CLOSED)
    starts_at = models.TimeField(null=True)
    ends_at = models.TimeField(null=True)
    place = models.CharField(max_length=120, blank=True)
    series = models.UUIDField(null=True)  # shared by the evenings that one form made
    round = models.PositiveSmallIntegerField(default=0)  # the one being played; later ones may be planned
    game_key = models.CharField(max_length=30, blank=True)  # last drawn, for all who had no wish of their own
    revision = models.PositiveIntegerField(default=0)  # rises with whatever a watching page or a league table shows

    class Meta:
        ordering = ["date", "pk"]
        indexes = [models.Index(fields=["club", "date"])]
        constraints = [
            models.UniqueConstraint(fields=["club"], condition=models.Q(status="open"), name="one_open_evening")
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.date.day}.{self.date.month}.{self.date.year}"

    def get_absolute_url(self) -> str:
        return reverse("games:evening", args=[self.club.slug, self.public_id])

    def may_have_round(self, number: int) -> bool:
        """Any so far, the next, or one that is planned."""
        return 0 < number <= self.round + 1 or self.sittings.filter(round=number).exists()

    def touch(self, **changes: object) -> None:
        """Save these changes and no others, and tell the pages that are watching."""
        Evening.objects.filter(pk=self.pk).update(revision=models.F("revision") + 1, **changes)
        vars(self).update(changes)


class Attendance(models.Model):
    """Someone was checked in. Whoever has a result that evening attended too, with or without this."""

    SITS_OUT = "sits-out"

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="attendances")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    has_left = models.BooleanField(default=False)
    plays = models.CharField(max_length=30, blank=True)  # a game's key, SITS_OUT, or blank for whatever is drawn

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "member"], name="one_check_in")]

    def __str__(self) -> str:
        return f"{self.member}, {self.evening}"


class Sitting(PublicModel):
    """Some players at a table: for one game, several, or a match to a target."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="sittings")  # on which it began
    game_key = models.CharField(max_length=30)
    target = models.PositiveSmallIntegerField(null=True)
    round = models.PositiveSmallIntegerField(null=True)
    table = models.PositiveSmallIntegerField(null=True)
    request_token = models.UUIDField(null=True, unique=True)

    class Meta:
        indexes = [
            models.Index(fields=["evening"], condition=models.Q(target__isnull=False), name="sittings_with_a_target")
        ]

    def __str__(self) -> str:
        return f"{self.card_game.name}, {self.evening}"

    def get_absolute_url(self) -> str:
        return reverse("games:sitting", args=[self.evening.club.slug, self.public_id])

    @property
    def card_game(self) -> CardGame:
        return GAMES[self.game_key]

    def touch(self) -> None:
        """Tell every evening that it was played on: a match may go on another day."""
        played_on = models.Q(pk=self.evening_id) | models.Q(pk__in=self.games.values("evening"))
        Evening.objects.filter(played_on).update(revision=models.F("revision") + 1)

    @cached_property
    def members(self) -> list[Member]:
        """In seat order."""
        return [seat.member for seat in self.seats.all()]

    @property
    def names(self) -> list[str]:
        return [str(member) for member in self.members]

    @cached_property
    def short_names(self) -> list[str]:
        return short_names([(member.call_name, member.rest_of_name + member.mark) for member in self.members])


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
