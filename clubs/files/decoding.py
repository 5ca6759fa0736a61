"""Bytes as text, or a refusal that says what kind of file they are."""

import re

import chardet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.files.errors import DamagedFileError, UnreadableFileError
from clubs.files.limits import LARGEST_FILE

TOO_LARGE = gettext_lazy(
    "The file is larger than 10 MB. Save only the list, without pictures, or split it into smaller files."
)

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp850", "mac-roman"),  # Excel's plain "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)"
)
_PICTURES = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_RTF_OR_JSON = re.compile(rb"\s*(\{\\rtf|\[\s*\{)")


def check_size(source: bytes | str) -> None:
    if len(source) > LARGEST_FILE:
        raise UnreadableFileError(str(TOO_LARGE))


def as_text(source: bytes | str) -> str:
    if isinstance(source, str):
        return source.lstrip("\ufeff")
    _refuse_other_kinds(source)
    if not (encoding := encoding_of(source)):
        raise not_a_list()
    try:
        return source.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise DamagedFileError from None


def encoding_of(content: bytes) -> str | None:
    """None for what is not text."""
    return chardet.detect(content, max_bytes=len(content) or 1, include_encodings=_ENCODINGS)["encoding"]


def not_a_list() -> UnreadableFileError:
    return UnreadableFileError(
        _("This kind of file cannot be read. Save the list as an Excel workbook (.xlsx) or as CSV, or paste its rows.")
    )


def _refuse_other_kinds(content: bytes) -> None:
    if content.startswith(_PICTURES):
        raise UnreadableFileError(
            _("This is a PDF or a picture. Choose the spreadsheet that it was made from, or paste its rows.")
        )
    if _RTF_OR_JSON.match(content):
        raise not_a_list()
