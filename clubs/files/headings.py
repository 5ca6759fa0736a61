"""Comparing headings, however they are spelled."""

import re
import unicodedata


def plain(heading: str) -> str:
    """Only the letters and digits, in lower case and without accents: "Sähkö-posti 2:" is "sahkoposti2"."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", heading).casefold())
