"""From a file, however it was saved, to lines of text."""

import re
import unicodedata
from os import PathLike
from pathlib import Path

import chardet

from scoring.findings import UnreadableLogError
from scoring.log import messages
from scoring.log.model import MAX_BYTES

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# No other code page: with the Macintosh's among them, a Windows Š is taken for ä.
_ENCODINGS = ("ascii", *_UNICODE, "cp1252")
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
    except (FileNotFoundError, ValueError) as error:  # the latter for a name that no file can have
        raise UnreadableLogError(messages.NO_SUCH_FILE()) from error
    except OSError as error:
        raise UnreadableLogError(messages.CANNOT_OPEN(reason=error.strerror)) from error


def decode(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)["encoding"]
    return data.decode(encoding or "utf-8", errors="replace")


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
