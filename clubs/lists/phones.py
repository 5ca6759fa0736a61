"""Phone numbers: as people write them and spreadsheets mangle them, as we store them, and as we show them."""

import re
import unicodedata
from functools import cache

import phonenumbers
from django.utils.translation import gettext as _
from phonenumbers import PhoneMetadata, PhoneNumber, PhoneNumberFormat, PhoneNumberType

_FINLAND = 358
_LENGTHS = range(6, 16)
_TWO_NUMBERS = 18  # digits, at the least
_LONGEST_WRITTEN = 80
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_LABELS = re.compile(r"^(?:\(?[^\W\d]++[.:) ]*+)++|[ (]++[^\W\d]\D*+$")  # "puh. 040…", "040… (koti)"
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d+))?e\+?(\d\d?)", re.IGNORECASE)
_AS_A_NUMBER = re.compile(r"(\d{6,}|[1-9]\d{0,2}(?:,\d{3}){2,})(?:[.,]00?)?")
_WRITTEN = re.compile(r"\(?\+?(?:[\d ]{2,5}/)?[ (]*\d[-\d ().]*")
_DATE = re.compile(r"\d\d?\.\d\d?\.\d{2,4}|(?:19|20)\d\d-\d\d-\d\d")
_BETWEEN_NUMBERS = re.compile(r"[,;|\n]|:::| (?:tai|ja|or|and) |(?<=[-\d ]{6})/")
_WITH_TEXTS = (PhoneNumberType.MOBILE, PhoneNumberType.FIXED_LINE_OR_MOBILE)


def read_phone(text: str) -> str:
    """E.164 for a valid number, Finnish unless it says otherwise. Any other plausible one keeps its digits."""
    written = unicodedata.normalize("NFKC", text).translate(_DASHES).strip()
    if len(written) > _LONGEST_WRITTEN:
        raise _not_a_number(text)
    written = _LABELS.sub("", written)
    if found := _SCIENTIFIC.fullmatch(written):
        written = found[1] + (found[2] or "")
        if len(written) != int(found[3]) + 1:
            raise ValueError(
                _("The spreadsheet has cut the phone number short, to “%(text)s”. Write the number again.")
                % {"text": text}
            )
    elif found := _AS_A_NUMBER.fullmatch(written):
        written = found[1].replace(",", "")
    digits = re.sub(r"[^0-9]", "", written)
    if not _WRITTEN.fullmatch(written) or _DATE.fullmatch(written) or len(digits) not in _LENGTHS or not int(digits):
        raise _not_a_number(text)
    kept = "+" + digits if "+" in written else digits
    return _valid(_international(kept)) or kept


def split_phones(cell: str) -> list[str]:
    """The numbers in a cell, each still as it is written."""
    if _AS_A_NUMBER.fullmatch(cell) or _SCIENTIFIC.fullmatch(cell):
        return [cell]
    return [number for part in _BETWEEN_NUMBERS.split(cell) for number in _split_at_spaces(part)]


def shown(phone: str) -> str:
    number = _parsed(phone)
    if number is None:
        return phone
    is_finnish = number.country_code == _FINLAND
    return phonenumbers.format_number(
        number, PhoneNumberFormat.NATIONAL if is_finnish else PhoneNumberFormat.INTERNATIONAL
    )


def can_get_texts(phone: str) -> bool:
    number = _parsed(phone)
    return number is not None and phonenumbers.number_type(number) in _WITH_TEXTS


def _international(kept: str) -> str:
    """Nearly any digits make some Finnish number, so a zero is put back only where the length is the usual one."""
    if kept.startswith(("+", "00")):
        return "+" + kept.removeprefix("+").removeprefix("00")
    if kept.startswith("0"):
        return f"+{_FINLAND}{kept[1:]}"
    is_long_mobile = len(kept) == 10 and kept.startswith(("45", "46")) and not _parsed(f"+1{kept}")
    if len(kept) in (8, 9) or is_long_mobile:
        return f"+{_FINLAND}{kept}"
    return f"+{kept}" if len(kept) > 10 else ""


def _valid(phone: str) -> str | None:
    if _finnish_mobile().fullmatch(phone):
        return phone
    number = _parsed(phone)
    return phonenumbers.format_number(number, PhoneNumberFormat.E164) if number else None


@cache
def _finnish_mobile() -> re.Pattern[str]:
    """Nearly every number is one, and the library's pattern alone is far quicker than its whole check."""
    finland = PhoneMetadata.metadata_for_region("FI")
    assert finland is not None
    assert finland.mobile is not None
    return re.compile(rf"\+{_FINLAND}(?:{finland.mobile.national_number_pattern})")


def _parsed(phone: str) -> PhoneNumber | None:
    try:
        number = phonenumbers.parse(phone)
    except phonenumbers.NumberParseException:
        return None
    return number if phonenumbers.is_valid_number(number) else None


def _split_at_spaces(text: str) -> list[str]:
    """Spaces also group the digits of one number, so the next begins only after a whole one."""
    if not _TWO_NUMBERS <= len(text) <= 3 * _LONGEST_WRITTEN or sum(map(str.isdigit, text)) < _TWO_NUMBERS:
        return [text.strip()] if text.strip() else []
    numbers = [""]
    for word in text.split():
        digits = re.sub(r"[^+0-9]", "", numbers[-1])
        is_whole = len(digits) >= (13 if digits.startswith("+358") else 12 if digits.startswith("+") else 10)
        if digits and (word[0] == "+" or (is_whole and word[0] not in "123456789")):
            numbers.append("")
        numbers[-1] += f" {word}"
    return [number.strip() for number in numbers if any(map(str.isdigit, number))]


def _not_a_number(text: str) -> ValueError:
    return ValueError(_("“%(text)s” is not a phone number. Write it with digits only.") % {"text": text[:40]})
