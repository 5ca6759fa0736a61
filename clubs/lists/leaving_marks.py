"""Whether someone is still a member: by a status, a tick or a date under "Eronnut" or "Kuollut", or a dagger."""

import re
from contextlib import suppress

from clubs.lists.statuses import read_status

DAGGER = "†"
_TICK = re.compile(r"[x×*+✓✔√☑✅☒]\ufe0f?|1|k|kyllä|on|joo|tosi|y|yes|true|j|ja|sant", re.IGNORECASE)
_NO_TICK = re.compile(r"☐|e|epätosi|n|no|false|nej|falskt", re.IGNORECASE)
_BEFORE_A_DATE = re.compile(r"(?:[x†]|k\.|eronnut|erosi|kuollut|kuoli)[ ,]*(?=\d)", re.IGNORECASE)
_DEATH = re.compile(r"†|k\.|kuol", re.IGNORECASE)


def read_mark(cell: str, status: str) -> tuple[str, str]:
    """The status that a cell in the column of `status` gives by itself, and what remains to be read as a date."""
    if _NO_TICK.fullmatch(cell):
        return "", ""
    if _TICK.fullmatch(cell):
        return status, ""
    if _DEATH.match(cell):
        status = "deceased"
    if before := _BEFORE_A_DATE.match(cell):
        return status, cell[before.end() :]
    with suppress(ValueError):
        return status if cell == DAGGER else read_status(cell), ""
    # Whether a day of leaving has come is for the import to see, but a death has.
    return status if status == "deceased" and re.search(r"\d", cell) else "", cell
