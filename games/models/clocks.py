from datetime import timedelta

from django.db import models
from django.utils import timezone

from games.models.evenings import Evening
from games.models.revisions import Revising


class RoundClock(Revising):
    """An evening's latest clock. It only tells the time: no result is refused or changed by it."""

    SHOWN_AFTER_END = timedelta(minutes=10)

    evening = models.OneToOneField(Evening, models.CASCADE, related_name="clock")
    round = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField()  # as it was started, and as the next round's is offered
    extra_minutes = models.PositiveSmallIntegerField(default=0)
    ends_at = models.DateTimeField()
    paused_at = models.DateTimeField(null=True)

    of_evenings = ("evening",)

    def __str__(self) -> str:
        return f"{self.evening}, {self.round}: {self.minutes} min"

    @property
    def left(self) -> timedelta:
        """Negative once the time is up."""
        return self.ends_at - (self.paused_at or timezone.now())

    @property
    def is_shown(self) -> bool:
        is_its_round = self.evening.may_have_clock and self.evening.round == self.round
        return is_its_round and self.left > -self.SHOWN_AFTER_END

    def pause(self) -> None:
        if not self.paused_at and self.left > timedelta():
            self.update(paused_at=timezone.now())

    def resume(self) -> None:
        self.update(ends_at=timezone.now() + self.left, paused_at=None)

    def extend_to(self, extra_minutes: int) -> None:
        """In all, so that asking twice adds it once. After the end, the added time begins now."""
        if extra_minutes > self.extra_minutes:
            added = timedelta(minutes=extra_minutes - self.extra_minutes)
            self.update(ends_at=self.ends_at - min(self.left, timedelta()) + added, extra_minutes=extra_minutes)
