"""Personal identity numbers, which a club has no need to keep and so are never read."""

import re
from collections.abc import Sequence

from clubs.files.headings import plain

_HEADING = re.compile(
    r"henkilotunnu|henkilotun$|henktun|sosiaaliturva|^sotu|sotu$|^hetu|hetu$|^htunnus|loppuosa|personbeteckning"
    r"|personnummer|^ssn$|socialsecurity|identity(code|number)|personalid|nationalid|governmentid"
)
_NUMBER = re.compile(
    r"(?<!\d)((?:[0-2]\d|3[01])(?:0[1-9]|1[0-2])\d\d)( ?[-+\u2010-\u2015] ?|[A-FU-Y]| ?)(\d{3})([0-9A-Y])(?![0-9A-Z])",
    re.IGNORECASE,
)
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_CHECK_CHARACTERS = "0123456789ABCDEFHJKLMNPRSTUVWXY"


def is_identity_heading(heading: str) -> bool:
    return bool(_HEADING.search(plain(heading)))


def is_identity_column(heading: str, cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    alike = sum(1 for cell in filled if (found := _NUMBER.fullmatch(cell)) and _is_one(found))
    return bool(filled) and (is_identity_heading(heading) or 2 * alike > len(filled))


def without_identity_numbers(text: str) -> str:
    if len(text) < 10 or not _NUMBER.search(text) or _UUID.fullmatch(text):
        return text
    return _NUMBER.sub(lambda found: "" if _is_one(found) else found[0], text).strip()


def _is_one(found: re.Match[str]) -> bool:
    """A mistyped one counts too, unless it could as well be a phone number."""
    birth, mark, serial, check = found.groups()
    if not check.isdigit() or mark.isalpha():
        return True
    if not mark.strip():
        return False
    return not birth.startswith(("04", "05")) or _CHECK_CHARACTERS[int(birth + serial) % 31] == check
