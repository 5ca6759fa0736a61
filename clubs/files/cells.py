"""The text of one cell: tidying it, and keeping a spreadsheet from taking it for something else."""

import re
import unicodedata

_COLOUR_CODE = r"\x1b\[[0-9;]*m"
_UNSEEN = re.compile(
    _COLOUR_CODE + r"|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_BREAK = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")

_GUARDED = re.compile(r"""'+[-=+@(.,\d]|="[^"]*"\Z""")
_FORMULA_OR_NUMBER = re.compile(r"[-=+@]|[(.,]?\d[-\d\s.,:/()%€]*(?:[eE][-+]?\d+)?\Z")
_SURVIVES_EXCEL = re.compile(r"0|[1-9]\d{0,10}|\d\d?\.\d\d?\.\d{4}")


def tidy(text: str) -> str:
    """Without what cannot be seen, and with one kind of space and of line break."""
    if not text.isprintable():
        text = _UNSEEN.sub("", _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", text)))
    return unicodedata.normalize("NFC", text).strip()


def unguarded(text: str) -> str:
    """`'0401` and `="0401"` both mean 0401, but the apostrophe of `'t Hart` belongs to the name."""
    if not _GUARDED.match(text):
        return text
    return text[1:] if text[0] == "'" else text[2:-1].strip()


def guarded_for_xlsx(text: str) -> str:
    """A text cell needs no guard, unless it looks as if it had one."""
    return "'" + text if _GUARDED.match(text) else text


def guarded_for_csv(text: str) -> str:
    """With an apostrophe before what Excel would run, or would turn into another number or a date."""
    if _FORMULA_OR_NUMBER.match(text) and not _SURVIVES_EXCEL.fullmatch(text):
        return "'" + text
    return guarded_for_xlsx(text)
