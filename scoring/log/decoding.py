"""From a file, however it was saved, to lines of text."""

import codecs
import re
import unicodedata
from os import PathLike
from pathlib import Path

from scoring.findings import UnreadableLogError
from scoring.log import messages
from scoring.log.model import MAX_BYTES

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
# A byte order mark, a zero-width space and DOS's end of file: nobody can see them to remove them.
_INVISIBLE = ("\ufeff", "\u200b", "\x1a")
# Composing takes quadratic time on a long run of accents, so it is done a word at a time.
_WORD = re.compile(r"\S{1,100}")


def read_file(path: str | PathLike[str]) -> bytes:
    """At most one byte past the limit, so that a huge file is refused unread."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise UnreadableLogError(messages.NO_SUCH_FILE()) from error
    except OSError as error:
        raise UnreadableLogError(messages.CANNOT_OPEN(reason=error.strerror)) from error


def decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("windows-1252", errors="replace")


def lines_of(source: str | bytes) -> list[str]:
    if len(source.encode(errors="replace") if isinstance(source, str) else source) > MAX_BYTES:
        raise UnreadableLogError(messages.TOO_MANY_BYTES())
    text = source if isinstance(source, str) else decode(source)
    for line_end in _OTHER_LINE_ENDS:
        text = text.replace(line_end, "\n")
    return plain(text).split("\n")


def plain(text: str) -> str:
    """Text without invisible marks, and with å ä ö as one character each."""
    for character in _INVISIBLE:
        text = text.replace(character, "")
    if unicodedata.is_normalized("NFC", text):
        return text
    return _WORD.sub(lambda word: unicodedata.normalize("NFC", word[0]), text)
