"""Lets a preview page carry what was read in a hidden field, so that the server keeps no copy."""

from typing import Any

from django.core import signing
from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError
from clubs.files.tables.table import K, Table

_SALT = "clubs.files.carrying"


def pack(value: object) -> str:
    """Signed, not secret. Tuples come back as lists."""
    return signing.dumps(value, salt=_SALT, compress=True)


def unpack(text: str) -> Any:
    try:
        return signing.loads(text, salt=_SALT)
    except (signing.BadSignature, UnicodeError):
        raise spoilt() from None


def unpack_table(text: str, kind: type[K]) -> Table[K]:
    try:
        return Table.from_json(unpack(text), kind)
    except (KeyError, TypeError, ValueError):  # packed by some other page or version
        raise spoilt() from None


def spoilt() -> UnreadableFileError:
    return UnreadableFileError(_("The preview can no longer be used. Choose the file again."))
