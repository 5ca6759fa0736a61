"""When a person was born, joined and left."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.utils.translation import gettext as _

from clubs.files.dates import Order, PartialDate, read_partial_date
from clubs.lists.fields import Field

_YOUNGEST = 5  # 3.5.25 is the birth of someone very old, rather than of a baby
_NOTICE = timedelta(days=366)  # a resignation may take effect at the end of the year


def read_date(field: Field, text: str, today: date, order: Order | None = None) -> PartialDate:
    latest = today + _NOTICE if field == Field.LEFT else today
    found = read_partial_date(text, latest, order=order, least_age=_YOUNGEST if field == Field.BORN else 0)
    if field == Field.BORN and found.year == today.year:  # as a spreadsheet completes a bare birthday
        raise ValueError(_("“%(text)s” is in this year. Check the year.") % {"text": text[:40]})
    return found


def sure_year(field: Field, text: str, today: date) -> list[PartialDate]:
    """Whichever the month of 01/02/1948 is, the year is 1948."""
    try:
        years = {read_date(field, text, today, order).year for order in Order}
    except ValueError:
        return []
    return [PartialDate(year) for year in years if year]


def combined(dates: Sequence[PartialDate]) -> PartialDate | None:
    """The year may be in one column and the birthday in another."""
    if len(dates) < 2:
        return next(iter(dates), None)
    fullest = max(dates, key=lambda each: (bool(each.day), bool(each.month), bool(each.year)))
    year = next((each.year for each in (fullest, *dates) if each.year), None)
    try:
        return PartialDate.fromisoformat(fullest._replace(year=year).isoformat())
    except ValueError:  # 29 February of a year that had none
        return fullest
