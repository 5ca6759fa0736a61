from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from clubs.files.dates import written
from clubs.models import LONGEST_NAME, Club, Member, PublicModel
from games.models.partners import Partners
from games.models.revisions import Revising, RevisingQuerySet, Row

MOST_TABLES = 100


class EveningQuerySet(RevisingQuerySet[Row]):
    def vacated(self) -> Self:
        """Never put in the calendar, and left with nothing in them, as when a game's date is mended."""
        return self.filter(
            status=Evening.Status.CLOSED, series=None, name="", games=None, attendances=None, payments=None
        )

    def open_in(self, club: Club) -> Self:
        """At most one."""
        return self.filter(club=club, status=Evening.Status.OPEN)

    def in_calendar(self, club: Club) -> Self:
        evenings = self.filter(club=club, is_removed=False)
        return evenings.exclude(pk__in=evenings.vacated().values("pk"))


class Evening(PublicModel, Revising):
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
    name = models.CharField(max_length=LONGEST_NAME, blank=True)  # only a championship has one
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.LEAGUE)
    status = models.CharField(max_length=20, choices=Status, default=Status.CLOSED)
    is_removed = models.BooleanField(default=False)  # cancelled, and out of the calendar too
    starts_at = models.TimeField(null=True)
    ends_at = models.TimeField(null=True)
    place = models.CharField(max_length=120, blank=True)
    series = models.UUIDField(null=True)  # shared by the evenings that one form made
    round = models.PositiveSmallIntegerField(default=0)  # the one being played; later ones may be planned
    game_key = models.CharField(max_length=30, blank=True)  # last drawn, for all who had no wish of their own
    partners = models.CharField(max_length=20, choices=Partners, blank=True)  # blank for the club's usual
    rules = models.JSONField(default=dict)  # by game, those that it sets for itself
    revision = models.PositiveIntegerField(default=0)  # rises with whatever a watching page or a league table shows

    of_evenings = ("pk", "games__sitting__games__evening")
    objects = EveningQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        ordering = ["date", "pk"]
        indexes = [models.Index(fields=["club", "date"])]
        constraints = [
            models.UniqueConstraint(fields=["club"], condition=models.Q(status="open"), name="one_open_evening")
        ]

    def __str__(self) -> str:
        comma = "," if self.name[-1:].isdigit() else ""  # a year would run into the date
        return f"{self.name or self.get_kind_display()}{comma} {written(self.date)}"

    def get_absolute_url(self) -> str:
        return reverse("games:evening", args=[self.club.slug, self.public_id])

    @property
    def is_ahead(self) -> bool:
        """It can be prepared, but not begun or given a result."""
        return self.date > self.club.calendar_date()

    @property
    def is_past(self) -> bool:
        return self.date < self.club.today()

    @property
    def is_empty(self) -> bool:
        """It has no games but voided ones, and so may be cancelled or removed."""
        return self.games.count() == self.games.filter(results__is_current=True, results__is_void=True).count()

    @property
    def may_have_clock(self) -> bool:
        """A club's weekly evening is never offered one."""
        return self.status == self.Status.OPEN and self.kind != self.Kind.LEAGUE

    def later_weeks(self) -> list["Evening"]:
        """Of its series: those still planned, or for a cancelled evening those that were called off like it."""
        status = self.status if self.status == self.Status.CANCELLED else self.Status.PLANNED
        alike = Evening.objects.filter(club=self.club, series=self.series, status=status, is_removed=self.is_removed)
        return list(alike.filter(date__gt=self.date, games=None)) if self.series else []

    def hold(self) -> None:
        """It has got a game, so it is no longer only planned, or cancelled. Today's may still be going on."""
        if self.status in (self.Status.PLANNED, self.Status.CANCELLED):
            is_over = self.is_past or Evening.objects.open_in(self.club).exists()
            self.update(status=self.Status.CLOSED if is_over else self.Status.OPEN, is_removed=False)

    def may_have_round(self, number: int) -> bool:
        """Any so far, the next, or one that is planned."""
        return 0 < number <= self.round + 1 or self.sittings.filter(round=number).exists()


class Attendance(Revising):
    """Someone was checked in. Whoever has a result that evening attended too, with or without this."""

    SITS_OUT = "sits-out"

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="attendances")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    has_left = models.BooleanField(default=False)  # unticked after getting a table
    left_early = models.BooleanField(default=False)  # and yet did come, says the leader
    plays = models.CharField(max_length=30, blank=True)  # a game's key, SITS_OUT, or blank for whatever is drawn

    of_evenings = ("evening",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "member"], name="one_check_in")]

    def __str__(self) -> str:
        return f"{self.member}, {self.evening}"
