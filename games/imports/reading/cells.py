"""What one cell of results says. Each reader raises `ValueError` with a message."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache

from django.utils.translation import gettext as _

_LARGEST_FIGURE = 1_000_000
_SAMPLE = 200
_FIGURE = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{0,2}|[.,]0{4,}|\+([0-9]{1,3}))?(?:p|pist|pts|kpl|st|nd|rd|th)?\.?")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE]\+0?[0-9]")
_SOME_NUMBER = re.compile(r"[-(]?\d{1,4}(?:[.,]\d+)?\D{0,8}")
_SHARED_PLACE = re.compile(
    r"(?:=|t-?|j\.?|jaettu|tied?|delad)?(\d\d?)(?:\.|st|nd|rd|th|:[ae])?(?:[-–—/]\d\d?\.?)?(?:=|\(?(?:jaettu|tied?|sija)\)?)?"
)
_DASH = re.compile(r"[-–—\u2212]+|poissa|pois|ei pelannut|ei mukana|absent|away|dnp|n/a|borta", re.IGNORECASE)
_YES = re.compile(
    r"[xkyvwj*✓✔√☑✅]\ufe0f?|kyllä|on|yes|ja|true|tosi|sant|voitto|voitti|voittaja|win|won|winner|vinst|pantti",
    re.IGNORECASE,
)
_NO = re.compile(r"[enlh☐]|ei|no|nej|false|epätosi|falskt|häviö|hävisi|tappio|loss|lost|lose", re.IGNORECASE)
_A_ROUND = re.compile(
    r"erä|kierros|fina|round|semi|uusinta|(?:lisä|loppu|ratkaisu)(?:jako|peli|ottelu)|extra|play-?off"
    r"|\b(?:eka|toka|ensimmäinen|toinen|viimeinen|vika|first|second|last|[ivx]+)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def number_in(cell: str) -> int | None:
    """3, also as 3. or 3,00 or 3 p or 3E+00; and 12+25, as a pantti is often added. None for anything else."""
    text, number = cell.replace(" ", ""), None
    if found := _FIGURE.fullmatch(text):
        number = int(found[1]) + int(found[2] or 0)
    elif _EXPONENT.fullmatch(text) and not (exact := Decimal(text.replace(",", "."))) % 1:
        number = int(exact)
    return number if number is not None and number < _LARGEST_FIGURE else None


def figure_in(cell: str) -> int | None:
    if (number := number_in(cell)) is None and not is_blank(cell):
        raise ValueError(_("“%(text)s” is not a whole number of 0 or more.") % {"text": cell[:40]})
    return number


def place_in(cell: str) -> int | None:
    """Also a shared one: 2.-3., =2 or jaettu 2."""
    found = _SHARED_PLACE.fullmatch(cell.casefold().replace(" ", ""))
    return int(found[1]) if found else figure_in(cell)


def is_dash(cell: str) -> bool:
    """Or a word for being away."""
    return bool(_DASH.fullmatch(cell))


def is_blank(cell: str) -> bool:
    return not cell or is_dash(cell)


def is_yes(cell: str) -> bool:
    return number_in(cell) == 1 or bool(_YES.fullmatch(cell))


def is_no(cell: str) -> bool:
    return number_in(cell) == 0 or bool(_NO.fullmatch(cell))


def is_result(cell: str) -> bool:
    return number_in(cell) is not None or is_yes(cell) or is_no(cell) or bool(_SHARED_PLACE.fullmatch(cell))


def are_results(values: Sequence[str]) -> bool:
    """Also numbers that will be refused: better so than a column left out. One who never won may have only dashes."""
    return mostly(values, lambda value: is_result(value) or _SOME_NUMBER.fullmatch(value)) or all(map(is_dash, values))


def is_words(cell: str) -> bool:
    return sum(map(str.isalpha, cell)) > 1 and not any(map(str.isdigit, cell)) and not is_result(cell)


def names_a_round(cell: str) -> bool:
    return bool(_A_ROUND.search(cell))


def mostly(values: Sequence[str], holds: Callable[[str], object]) -> bool:
    """Of the first that say something. A slip among them is then told as a bad row, and hides no column."""
    sample = [value for value in values[:_SAMPLE] if not is_blank(value)]
    return bool(sample) and 2 * sum(bool(holds(value)) for value in sample) >= len(sample)
