"""Which part of a written date is the year, which the month and which the day."""

import re
import unicodedata
from datetime import date, timedelta
from enum import StrEnum

Parts = tuple[str, int | None, int | None]  # the year stays as written, since 48 and 0048 differ

_EXCEL_EPOCH = date(1899, 12, 30)
_LONGEST = 60
_FINNISH = ("tammi", "helmi", "maalis", "huhti", "touko", "kesä", "heinä", "elo", "syys", "loka", "marras", "joulu")
_ENGLISH = "january february march april may june july august september october november december"
_SWEDISH = "januari februari mars april maj juni juli augusti september oktober november december"
_MONTHS = {
    form: number
    for number, (stem, *names) in enumerate(zip(_FINNISH, _ENGLISH.split(), _SWEDISH.split(), strict=True), 1)
    for name in names
    for form in (stem, stem[:3], f"{stem}k", f"{stem}kuu", f"{stem}kuuta", name, name[:3], name[:4])
}
_LEADING_WORD = re.compile(
    r"^(?:ma|ti|ke|to|pe|la|su|(?:maanantai|tiistai|keskiviikko|torstai|perjantai|lauantai|sunnuntai)(?:na)?"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|s|synt|v)[., ]+"
)
_TRAILING_WEEKDAY = re.compile(r" \(?(?:ma|ti|ke|to|pe|la|su|\w+(?:tai|viikko|day))\)?$")
_TIME = re.compile(
    r"(?:,? klo \d.*|(?<=\d)t\d{4,6}(?:z|[-+][\d:]+)?"
    r"|(?:(?<=\d)t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|utc|[-+][\d:]+)?"
    r"|(?<=\d\d) \d\d?\.\d\d(?:\.\d\d)?)$"
)
_YEAR = r"(\d{4}|\d\d)"
SLASHED = re.compile(rf"(\d\d?)[-/](\d\d?)(?:[-/]{_YEAR})?")
_DOTTED = re.compile(rf"(\d\d?) ?[.,] ?(\d\d?)(?: ?[.,]?|(?: ?[.,] ?-?| -?){_YEAR}\.?)")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?")
_BIRTHDAY = re.compile(r"--(\d\d)-?(\d\d)")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[./](\d{4})")
_DAY_THEN_NAME = re.compile(rf"(?:(\d\d?)(?:st|nd|rd|th)?[-./ ]*)?([a-zä]+)[-./, ]*{_YEAR}?")
_NAME_THEN_DAY = re.compile(rf"([a-zä]+)\.? (\d\d?)(?:st|nd|rd|th)?(?:,? {_YEAR})?")


class Order(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class AmbiguousError(ValueError):
    pass


def bare(text: str) -> str:
    """Without a weekday or a time."""
    text = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST]).casefold().replace("–", "-").split())
    return _TRAILING_WEEKDAY.sub("", _TIME.sub("", _LEADING_WORD.sub("", text)))


def parts(text: str, order: Order | None) -> Parts:
    text = bare(text)
    if found := _DOTTED.fullmatch(text):
        return found[3] or "", int(found[2]), int(found[1])
    if found := _YEAR_FIRST.fullmatch(re.sub(r"[.,]0$", "", text)):
        return found[1], _number(found[2]), _number(found[3])
    if found := _BIRTHDAY.fullmatch(text):
        return "", int(found[1]), int(found[2])
    if found := SLASHED.fullmatch(text):
        return found[3] or "", *_month_and_day(int(found[1]), int(found[2]), order)
    if found := _MONTH_AND_YEAR.fullmatch(text):
        return found[2], int(found[1]), None
    if (found := _NAME_THEN_DAY.fullmatch(text)) and found[1] in _MONTHS:
        return found[3] or "", _MONTHS[found[1]], int(found[2])
    if (found := _DAY_THEN_NAME.fullmatch(text)) and found[2] in _MONTHS:
        return found[3] or "", _MONTHS[found[2]], _number(found[1])
    return _from_digits(text)


def month_number(text: str) -> int | None:
    """Of a month that stands alone, as a number or by name."""
    number = day_number(text)
    return number if number and number <= 12 else _MONTHS.get(bare(text).removesuffix("."))


def day_number(text: str) -> int | None:
    """Of a day that stands alone: 3, 3. or 3,0."""
    found = re.fullmatch(r"(0?[1-9]|[12][0-9]|3[01])(?:[.,]0*)?", bare(text))
    return int(found[1]) if found else None


def _from_digits(text: str) -> Parts:
    if re.fullmatch(r"[-'’]?\d\d", text):
        return text[-2:], None, None
    if re.fullmatch(r"1[ ,.]9\d\d|2[ ,.]0\d\d", text):  # a year in a column that groups thousands
        return text[0] + text[2:], None, None
    if found := re.fullmatch(r"([1-9]\d{4})(?:[.,]\d+)?", text):
        day = _EXCEL_EPOCH + timedelta(int(found[1]))
        return str(day.year), day.month, day.day
    if found := re.fullmatch(r"(1604|19\d\d|20\d\d)(0\d|1[0-2])(\d\d)", text):
        return found[1], int(found[2]), int(found[3])
    if found := re.fullmatch(rf"(\d\d)(\d\d){_YEAR}", text):
        return found[3], int(found[2]), int(found[1])
    raise ValueError(text)


def _month_and_day(first: int, second: int, order: Order | None) -> tuple[int, int]:
    if order is None and first != second and first in range(1, 13) and second in range(1, 13):
        raise AmbiguousError
    is_month_first = second > 12 if order is None else order == Order.MONTH_FIRST
    return (first, second) if is_month_first else (second, first)


def _number(digits: str | None) -> int | None:
    return int(digits) if digits else None
