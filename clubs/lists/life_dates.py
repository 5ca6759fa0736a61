"""When a person was born, joined and left."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from django.utils.translation import gettext as _

from clubs.files.date_forms import Order, day_number, month_number, parts
from clubs.files.dates import PartialDate, order_of, read_partial_date
from clubs.files.tables.table import Table
from clubs.lists.fields import DATE_FIELDS, Field

_YOUNGEST = 5  # 3.5.25 is the birth of someone very old, rather than of a baby
_CHILD = 16
_NOTICE = timedelta(days=366)  # a resignation may take effect at the end of the year


class DateReader:
    """Reads each date by what the rest of its column shows."""

    def __init__(self, table: Table[Field], today: date) -> None:
        def column(field: Field) -> list[str]:
            return [
                text for index, meaning in enumerate(table.meanings) if meaning == field for text in table.values(index)
            ]

        self.today = today
        self._orders = {field: order_of(column(field)) for field in (*DATE_FIELDS, Field.DIED)}
        recent = [year for year in map(_year_of_day, column(Field.BORN)) if today.year - _CHILD < year <= today.year]
        shared = recent[:1] if len(recent) > 2 and len(set(recent)) == 1 else []
        # A spreadsheet completes a bare 17.5. with the year in which it is typed.
        self._added_years = {*range(today.year - _YOUNGEST + 1, today.year + 1), *shared}

    def read(self, field: Field, texts: Sequence[str], *, is_our_own: bool) -> tuple[PartialDate | None, list[str]]:
        """The date that these cells give together, and what was wrong with them."""
        found, problems = [], []
        for text in texts:
            try:
                when = _read(field, text, self.today, self._orders[field])
            except ValueError as error:
                problems.append(str(error))
                found += self._sure_year(field, text)
                continue
            if field == Field.BORN and when.year in self._added_years and not is_our_own:
                message = _(
                    "The year of “%(text)s” was left out. It is too recent, and was probably added by a program."
                )
                problems.append(message % {"text": when})
                when = when._replace(year=None)
            found += [when] if when.year or when.day else []
        return _combined(found), problems

    def _sure_year(self, field: Field, text: str) -> list[PartialDate]:
        """Whichever the month of 01/02/1948 is, the year is 1948."""
        try:
            years = {_read(field, text, self.today, order).year for order in Order}
        except ValueError:
            return []
        return [PartialDate(year) for year in years if year and (field != Field.BORN or year not in self._added_years)]


def read_date(field: Field, text: str, today: date) -> PartialDate:
    """One that is typed in a form."""
    found = _read(field, text, today, None)
    if field == Field.BORN and found.year == today.year:
        raise ValueError(_("“%(text)s” is in this year. Check the year.") % {"text": text[:40]})
    return found


def birthday(day: str, month: str) -> str:
    """Two cells as one that can be read, or quoted if it cannot."""
    return f"{day_number(day) or day or '?'}.{month_number(month) or month or '?'}."


def _read(field: Field, text: str, today: date, order: Order | None) -> PartialDate:
    if field == Field.BORN:  # this year is for the caller to judge
        return read_partial_date(text, date(today.year, 12, 31), order=order, least_age=_YOUNGEST)
    return read_partial_date(text, today + _NOTICE if field == Field.LEFT else today, order=order)


def _year_of_day(text: str) -> int:
    with suppress(ValueError, OverflowError):
        year, _month, day = parts(text, Order.DAY_FIRST)
        return int(year) if year and day else 0
    return 0


def _combined(dates: Sequence[PartialDate]) -> PartialDate | None:
    """The year may be in one column and the birthday in another."""
    if len(dates) < 2:
        return next(iter(dates), None)
    fullest = max(dates, key=lambda each: (bool(each.day), bool(each.month), bool(each.year)))
    year = next((each.year for each in (fullest, *dates) if each.year), None)
    try:
        return PartialDate.checked(year, fullest.month, fullest.day)
    except ValueError:  # 29 February of a year that had none
        return fullest
