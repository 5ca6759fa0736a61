"""Bytes as text, or a refusal that says what kind of file they are."""

import codecs
import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.files.errors import DamagedFileError, UnreadableFileError

LARGEST_FILE = 10 * 1024 * 1024
TOO_LARGE = gettext_lazy(
    "The file is larger than 10 MB. Save only the list, without pictures, or split it into smaller files."
)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_MARKUP = re.compile(rb"\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|\[\s*\{)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_NORDIC_IN_UTF8 = re.compile(rb"\xc3[\x84\x85\x96\xa4\xa5\xa9\xb6]")
# Excel's plain "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)", by their ä.
_CODE_PAGES = {"cp1252": rb"[a-zA-Z]\xe4", "cp850": rb"[a-zA-Z]\x84", "mac_roman": rb"[a-zA-Z]\x8a"}
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") for byte in range(0x80, 0x100)}
_SAMPLE = 4096


def check_size(source: bytes | str) -> None:
    if len(source) > LARGEST_FILE:
        raise UnreadableFileError(str(TOO_LARGE))


def as_text(source: bytes | str) -> str:
    if isinstance(source, str):
        return source.lstrip("\ufeff")
    _refuse_other_kinds(source)
    text = _decoded(source).lstrip("\ufeff")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) / 50 or sample.count("\0") > len(sample) / 2:
        raise not_a_list()
    return text


def loosely_decoded(content: bytes) -> str:
    """UTF-8, an older code page, or a mix of them. Guessing libraries garble Finnish, so ä decides."""
    try:
        return content.decode()
    except UnicodeDecodeError:
        if _NORDIC_IN_UTF8.search(content):
            return content.decode(errors="surrogateescape").translate(_STRAY_BYTES)
    code_page = max(_CODE_PAGES, key=lambda name: len(re.findall(_CODE_PAGES[name], content)))
    return content.decode(code_page, "replace")


def not_a_list() -> UnreadableFileError:
    return UnreadableFileError(
        _("This kind of file cannot be read. Save the list as an Excel workbook (.xlsx) or as CSV, or paste its rows.")
    )


def _decoded(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _unmarked_utf16(content)
    if not encoding:
        return loosely_decoded(content.removeprefix(codecs.BOM_UTF8))
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        raise DamagedFileError from None


def _unmarked_utf16(content: bytes) -> str | None:
    sample = content[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) <= len(sample) / 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _refuse_other_kinds(content: bytes) -> None:
    if content.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise locked()
        if "WordDocument".encode("utf-16-le") in content:
            raise not_a_list()
        raise UnreadableFileError(
            _("This is an old Excel file (.xls). Open it, choose Save As, and save it as an Excel workbook (.xlsx).")
        )
    if content.startswith(_PICTURES):
        raise UnreadableFileError(
            _("This is a PDF or a picture. Choose the spreadsheet that it was made from, or paste its rows.")
        )
    if _MARKUP.match(content):
        raise not_a_list()


def locked() -> UnreadableFileError:
    return UnreadableFileError(_("The file is protected by a password. Open it, and save a copy without one."))
