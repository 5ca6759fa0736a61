"""The club's account, and the reference number by which a bank statement tells who paid."""

from itertools import cycle
from textwrap import wrap
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _
from stdnum import iban

from clubs.members import register
from clubs.models import Member

_LEAST_BASE = 100_000_000  # nine digits, and no first zero for a bank to drop


class AccountField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=60, widget=forms.TextInput({"autocomplete": "off"}), **options)

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        if text and not iban.is_valid(text):
            message = _("This is not an account number. Check each digit. A Finnish one is FI and 16 digits.")
            raise forms.ValidationError(message)
        return iban.format(text)


def finnish_reference(base: int) -> str:
    """The base and its 7-3-1 check digit, in fives from the right."""
    backwards = str(base)[::-1]
    check = -sum(int(digit) * weight for digit, weight in zip(backwards, cycle((7, 3, 1)))) % 10
    return " ".join(wrap(f"{check}{backwards}", 5))[::-1]


def references_of(member: Member) -> list[str]:
    """Their own, and then those of entries merged into theirs. They come from public ids, and so never change."""
    bases = (_LEAST_BASE + UUID(public_id).int % (9 * _LEAST_BASE) for public_id in register.ids_of(member))
    return [] if member.is_erased else list(map(finnish_reference, bases))
