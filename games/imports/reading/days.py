"""Finding a day or a year in a title, a heading or a sheet's name."""

import re
from functools import lru_cache

from clubs.files.date_forms import AmbiguousError, parts

_TIME = re.compile(r"\b(?:klo|kello|kl|at)\.? ?\d[-–\d.:]*", re.IGNORECASE)
_DAY = re.compile(
    r"(?<![\d.])(?=(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?([./-])\d\d?\2(?:\d{4}|\d\d)|\d\d?\. ?\d\d?\.? \d{4}"
    r"|\d\d?[./]\d\d?\.?|\d\d?(?:st|nd|rd|th|\.)? ?[a-zä]{3,12}\.?,?(?: \d{4})?"
    r"|\b[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?(?:,? \d{4})?)(?!\d))",
    re.IGNORECASE,
)
_ONLY_DIGITS = re.compile(r"[34]\d{4}|\d{6}|\d{8}|\d\d?[ _]\d\d?[ _]\d{4}")  # the first is Excel's own number
_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d)(?: ?[-–/] ?(?:19|20)?(\d\d)(?![-\d.]))?(?!\d)")


@lru_cache(maxsize=4096)
def days_in(text: str) -> tuple[str, ...]:
    """As they are written, with or without a year."""
    if _ONLY_DIGITS.fullmatch(text):
        return tuple(filter(_is_a_day, [re.sub("[ _]", ".", text)]))
    days, end = [], 0
    for found in _DAY.finditer(_TIME.sub("", text[:300])):
        if found.start() >= end and _is_a_day(found[1]):
            days.append(found[1])
            end = found.end(1)
    return tuple(dict.fromkeys(days))


def years_in(text: str) -> tuple[int, int] | None:
    """That of the autumn and that of the spring: both the same, unless it names a season such as 2025–26."""
    years = set()
    for found in _YEARS.finditer(text):
        first = int(found[1])
        years |= {first, first + 1} if found[2] and int(found[2]) == (first + 1) % 100 else {first}
    return (min(years), max(years)) if years and max(years) - min(years) < 2 else None


def _is_a_day(text: str) -> bool:
    try:
        _year, month, day = parts(text, None)
    except AmbiguousError:
        return True
    except (ValueError, OverflowError):
        return False
    return month in range(1, 13) and day in range(1, 32)
