"""An evening's fee, and what its tin should hold."""

from collections import Counter
from collections.abc import Iterable

from clubs.access import Actor
from clubs.long_lists import among
from clubs.models import Member
from games.fees import payments
from games.models import ClubSettings, Evening, EveningFee, Payment


class Tin:
    def __init__(self, evening: Evening, usual: int) -> None:
        self.evening, self.takings = evening, payments.Takings.of(evening)
        # Once someone has paid, a later change of the usual fee does not reach this evening.
        first = min(self.takings.paid, key=lambda payment: payment.pk, default=None)
        settled = EveningFee.objects.filter(evening=evening).first() or first
        self.fee = settled.cents if settled else usual

    @classmethod
    def of(cls, evening: Evening) -> "Tin | None":
        settings = ClubSettings.of(evening.club)
        return cls(evening, settings.evening_cents) if settings.has_evening_fee else None

    @property
    def parts(self) -> list[tuple[int, int]]:
        """Each sum that was paid, and by how many."""
        return sorted(Counter(payment.cents for payment in self.takings.paid).items())

    def ticked_among(self, members: Iterable[Member]) -> list[str]:
        return [str(member.public_id) for member in members if member in self.takings.settled]


def tick(actor: Actor, evening: Evening, members: Iterable[Member], cents: int) -> None:
    payments.mark(actor, evening, members, cents, min(evening.date, actor.club.calendar_date()))


def untick(actor: Actor, evening: Evening, members: Iterable[Member]) -> None:
    payments.undo(actor, Payment.objects.filter(evening=evening, member__in=among(member.pk for member in members)))
