"""Marking and undoing payments, and what those for one purpose come to."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from django.db import transaction

from clubs.access import Actor
from clubs.models import Member
from games.models import Evening, Payment, Reversal, YearlyFee
from games.models.fees import PaymentQuerySet

Purpose = YearlyFee | Evening


@transaction.atomic
def mark(actor: Actor, purpose: Purpose, members: Iterable[Member], cents: int, day: date) -> list[Member]:
    """Only those who have no payment for it yet, whom it returns. So doing it twice adds nothing."""
    actor.club.lock()
    settled = set(Payment.objects.in_force().filter(**_for(purpose)).values_list("member", flat=True))
    marked = [member for member in members if member.pk not in settled]
    shared = {"cents": cents, "day": day, "author": actor.author, **_for(purpose)}
    Payment.objects.bulk_create(Payment(member=member, **shared) for member in marked)
    return marked


@transaction.atomic
def undo(actor: Actor, payments: PaymentQuerySet) -> list[Reversal]:
    actor.club.lock()
    return Reversal.objects.bulk_create(
        Reversal(payment=payment, author=actor.author) for payment in payments.in_force()
    )


class Takings:
    """Some payments, with the undone ones apart."""

    def __init__(self, payments: PaymentQuerySet) -> None:
        related = ("member", "author", "reversal__author")
        every = list(payments.select_related(*related).order_by("member__sort_key", "member", "-day", "-pk"))
        self.in_force = [payment for payment in every if not payment.is_undone]
        self.undone = sorted(
            (payment for payment in every if payment.is_undone), key=lambda payment: payment.reversal.pk, reverse=True
        )
        self.paid = [payment for payment in self.in_force if not payment.is_excused]
        self.excused = [payment for payment in self.in_force if payment.is_excused]
        self.settled = {payment.member for payment in self.in_force}
        self.cents = sum(payment.cents for payment in self.in_force)

    @classmethod
    def of(cls, purpose: Purpose) -> "Takings":
        return cls(purpose.payments.all())

    @property
    def payers(self) -> int:
        return len({payment.member for payment in self.paid})

    @property
    def doubled(self) -> list[Payment]:
        times = Counter((payment.member, payment.purpose) for payment in self.in_force)
        return [payment for payment in self.in_force if times[payment.member, payment.purpose] > 1]


def _for(purpose: Purpose) -> dict[str, Purpose]:
    return {"evening" if isinstance(purpose, Evening) else "yearly_fee": purpose}
