"""Dates as people write them, also when only the year or only the birthday is known."""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.files.date_forms import SLASHED, AmbiguousError, Order, bare, parts

_EARLIEST_YEAR = 1900
_LEAP_YEAR = 2000
_NO_YEAR = ("", "0000", "1604")  # the last is how Apple stores a birthday without one
_ISO = re.compile(r"(\d{4}|-(?=-\d\d-))(?:-(\d\d)(?:-(\d\d))?)?")


class PartialDate(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None

    def __str__(self) -> str:
        if self.day:
            return f"{self.day}.{self.month}.{self.year or ''}"
        return f"{self.month}/{self.year}" if self.month else str(self.year or "")

    def isoformat(self) -> str:
        return "-".join([f"{self.year:04}" if self.year else "-", *(f"{part:02}" for part in self[1:] if part)])

    @classmethod
    def fromisoformat(cls, text: str) -> "PartialDate":
        found = _ISO.fullmatch(text)
        if not found:
            raise ValueError(f"Not an ISO date: {text!r}")
        return cls.checked(*(int(part) if part and part != "-" else None for part in found.groups()))

    def as_date(self) -> date | None:
        return date(self.year, self.month, self.day) if self.year and self.month and self.day else None

    @classmethod
    def checked(cls, year: int | None, month: int | None, day: int | None) -> "PartialDate":
        """Raises `ValueError` if there is no such day."""
        date(_LEAP_YEAR if year is None else year, 1 if month is None else month, 1 if day is None else day)
        if not year and not day:
            raise ValueError("Neither a year nor a day")
        return cls(year, month, day)


def order_of(texts: Iterable[str]) -> Order | None:
    """Which comes first in a column of dates like 01/02/2024, if some of them tell and none disagrees."""
    pairs = [(int(found[1]), int(found[2])) for text in texts if "." not in text and (found := _slashed(text))]
    day_first = any(first > 12 >= second for first, second in pairs)
    month_first = any(second > 12 >= first for first, second in pairs)
    if day_first == month_first:
        return None
    return Order.DAY_FIRST if day_first else Order.MONTH_FIRST


def read_partial_date(text: str, today: date, *, order: Order | None = None, least_age: int = 0) -> PartialDate:
    """A year of two digits is the latest that lies at least `least_age` years back."""
    quoted = {"text": text[:40]}
    try:
        written_year, month, day = parts(text, order)
        year = None if written_year in _NO_YEAR else int(written_year)
        if year is not None and len(written_year) == 2:
            year = today.year - least_age - (today.year - least_age - year) % 100
        found = PartialDate.checked(year, month, day)
    except AmbiguousError:
        raise ValueError(
            _("In “%(text)s” either number could be the month. Write it as day.month.year.") % quoted
        ) from None
    except (ValueError, OverflowError):
        raise ValueError(_("“%(text)s” is not a date. Write it as day.month.year.") % quoted) from None
    if year is not None and year < _EARLIEST_YEAR:
        raise ValueError(_("“%(text)s” is too long ago. Check the year.") % quoted)
    if year is not None and date(year, month or 1, day or 1) > today:
        raise ValueError(_("“%(text)s” is in the future. Check the year.") % quoted)
    return found


def read_day(text: str, today: date, *, order: Order | None = None) -> date:
    """A whole day, today at the latest."""
    day = read_partial_date(text, today, order=order).as_date()
    if day is None:
        raise ValueError(_("“%(text)s” is not a whole date. Write it as day.month.year.") % {"text": text[:40]})
    return day


def typed_day(text: str, today: date, *, ahead: bool = False) -> date | None:
    """A day typed in a form, which may lie in the future. 3.5. is the latest such day, or with `ahead` the next."""
    try:
        year, month, day = parts(text, None)
        if not month or not day:
            return None
        if not year:
            now = today.month, today.day
            if ahead:
                return date(today.year + 1 if (month, day) < now else today.year, month, day)
            return date(today.year - 1 if (month, day) > now else today.year, month, day)
        return date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    except (ValueError, OverflowError):
        return None


def written(day: date) -> str:
    return f"{day.day}.{day.month}.{day.year}"


def _slashed(text: str) -> re.Match[str] | None:
    return SLASHED.fullmatch(bare(text))
