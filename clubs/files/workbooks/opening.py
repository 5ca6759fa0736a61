"""Has a workbook read by `worker`.

calamine allocates a grid as far as the farthest cell, and ends its process if it cannot. That must not be the server's.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from clubs.files.decoding import not_a_list
from clubs.files.errors import DamagedFileError, TooMuchInsideError, UnreadableFileError

_SIGNATURES = (b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0")  # a zip, an empty zip, and Office's older container
_WORKER = (sys.executable, "-m", "clubs.files.workbooks.worker")
_ROOT = Path(__file__).parents[3]
_MOST_SECONDS = 60


def is_workbook(source: bytes | str) -> bool:
    return isinstance(source, bytes) and source.startswith(_SIGNATURES)


def sheets_in(content: bytes) -> list[Any]:
    """The name, the numbered rows and the merged ranges of each. A hidden one has None for its rows."""
    match json.loads(_ask_worker(content)):
        case list(sheets):
            return sheets
        case "too much":
            raise TooMuchInsideError
        case "locked":
            raise UnreadableFileError(_("The file is protected by a password. Open it, and save a copy without one."))
        case "foreign":
            raise UnreadableFileError(
                _("This file is in another program’s own format. Open it, and save or export it for Excel (.xlsx).")
            )
        case "no workbook":
            raise not_a_list()
    raise DamagedFileError


def _ask_worker(content: bytes) -> bytes:
    try:
        return subprocess.check_output(
            _WORKER, input=content, stderr=subprocess.DEVNULL, cwd=_ROOT, timeout=_MOST_SECONDS
        )
    except subprocess.SubprocessError:
        raise TooMuchInsideError from None
