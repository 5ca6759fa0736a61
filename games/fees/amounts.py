"""Sums of money, as they are typed and shown."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

_TYPED = re.compile(r"€?\s*([0-9]{1,4})(?:[,.]([0-9]{1,2})|[,.][-–])?\s*(?:€|e|eur|euroa?|euros)?", re.IGNORECASE)


def in_euros(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def figure(cents: int) -> str:
    return number_format(in_euros(cents), 2 if cents % 100 else 0)


def euros(cents: int) -> str:
    return f"{figure(cents)}\u00a0€"


class AmountField(forms.Field):
    """Typed in euros, and cleaned to cents."""

    widget = forms.TextInput({"class": "date", "autocomplete": "off", "inputmode": "decimal"})

    def __init__(self, *, may_be_free: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self._may_be_free = may_be_free

    def prepare_value(self, value: Any) -> Any:
        return figure(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if not (text := (value or "").strip()) and not self.required:
            return None
        if not (typed := _TYPED.fullmatch(text)):
            raise forms.ValidationError(_("Write a sum of under 10,000 euros, such as 15 or 2.50."))
        cents = int(typed[1]) * 100 + int((typed[2] or "").ljust(2, "0"))
        if not cents and not self._may_be_free:
            raise forms.ValidationError(_("The sum must be more than 0."))
        return cents
