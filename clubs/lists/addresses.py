"""E-mail and postal addresses."""

import re
import unicodedata
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from clubs.files.headings import plain
from clubs.lists.person import LONGEST

_FINLAND = ("", "suomi", "finland", "suomifinland", "fi", "fin")
_AT = re.compile(r" ?[(\[](?:at|ät|a)[)\]] ?| @ ?|@ ", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"[^<>]*<([^<>]*)>")
_AS_A_NUMBER = re.compile(r"(?:FIN?[- ]?)?([0-9]{1,2}[ ,.][0-9]{3}|[0-9]+)(?:[.,]00?)?")
_FOREIGN = re.compile(r"(?=.*[0-9])[A-Z0-9]+(?:[- ][A-Z0-9]+){0,2}")
_WITH_TOWN = re.compile(r"(?:(.*)[, ])?(?<!PL )(?:FIN?-)?(\d{5}) ([^\W\d][^,\d]*)(?:, ?([^,\d]+))?")
_POSTCODE_AND_TOWN = re.compile(r"((?:FIN?-)?\d[\d ]{1,4}\d)(?:,? ([^\W\d].*))?")


class Address(NamedTuple):
    street: str = ""
    postcode: str = ""
    city: str = ""
    country: str = ""


def read_email(text: str) -> str:
    address = _AT.sub("@", text.strip())
    if found := _IN_BRACKETS.fullmatch(address):
        address = found[1]
    address = address.strip().lower().removeprefix("mailto:").rstrip(".,;")
    try:
        validate_email(address if len(address) <= LONGEST["email"] else "")
    except ValidationError:
        raise ValueError(
            _("“%(text)s” is not an e-mail address. Check how it is spelt.") % {"text": text[:60]}
        ) from None
    return address


def split_emails(cell: str) -> list[str]:
    """The addresses in a cell, without the names and words around them."""
    parts = re.split(r"[;\n]|:::|, ", _AT.sub("@", cell))
    return [address for part in parts for address in _addresses_in(part.strip())] or [cell]


def read_postcode(text: str, country: str = "") -> str:
    """A Finnish one gets its lost zeros back. Other countries have shorter ones, so theirs stay as they are."""
    code = " ".join(unicodedata.normalize("NFKC", text).upper().split())
    if plain(country) in _FINLAND and (found := _AS_A_NUMBER.fullmatch(code)):
        digits = re.sub(r"\D", "", found[1])
        if len(digits) in (3, 4, 5) and int(digits):
            return digits.zfill(5)
    elif len(code) <= LONGEST["postcode"] and _FOREIGN.fullmatch(code):
        return code
    raise ValueError(_("“%(text)s” is not a postcode. A Finnish one has five digits.") % {"text": text[:40]})


def split_address(text: str) -> Address:
    """The parts of "Koetie 1 A, 00100 Helsinki". With no postcode to split at, it is all street."""
    found = _WITH_TOWN.fullmatch(text) if len(text) < 2 * LONGEST["street"] else None
    return Address(*(part.strip(", ") for part in found.groups(""))) if found else Address(text)


def split_postcode_and_town(text: str) -> Address:
    found = _POSTCODE_AND_TOWN.fullmatch(text)
    return Address(postcode=found[1], city=found[2] or "") if found else Address(city=text)


def _addresses_in(part: str) -> list[str]:
    if part.count("@") == 1:  # kept whole, so that "aino nayte@…" is reported and not read as "nayte@…"
        return [re.sub(r" \([^()@]*\)$", "", part)]
    return [word.strip('<>"()') for word in re.split(r"[\s,/]+", part) if "@" in word]
