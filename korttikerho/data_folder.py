"""Where a server keeps its own files."""

import logging
import os
import secrets
import sys
from functools import cache
from pathlib import Path

from django.utils.translation import gettext as _
from platformdirs import user_data_path

from korttikerho.saving import replacing

DATABASE = "korttikerho.sqlite3"

_SHORTEST_KEY = 20
# Where the Microsoft Store's Python puts whatever it is asked to write in %LOCALAPPDATA%. It goes with that Python.
_OF_THE_STORE = "Packages/PythonSoftwareFoundation.*/LocalCache/Local/korttikerho"


def data_folder() -> Path:
    chosen = os.environ.get("KORTTIKERHO_DATA")
    return Path(chosen).expanduser().resolve() if chosen else _usual_folder(sys.platform)


@cache
def _usual_folder(system: str) -> Path:
    """On Windows a new one is outside AppData, and one that version 0.1 made there is found by any Python."""
    usual = user_data_path("korttikerho", appauthor=False)
    if system != "win32":
        return usual
    if _last_used(_lasting_folder()):
        return _lasting_folder()
    earlier = filter(_last_used, [usual.resolve(), *usual.parent.glob(_OF_THE_STORE)])
    return max(earlier, key=_last_used, default=_lasting_folder())


def _lasting_folder() -> Path:
    return Path.home() / "korttikerho-data"


def _last_used(folder: Path) -> float:
    files = (folder / DATABASE, folder / f"{DATABASE}-wal", folder / "backups")
    return max((file.stat().st_mtime for file in files if file.exists()), default=0)


def warning_about_folder() -> str:
    if not data_folder().match(_OF_THE_STORE):
        return ""
    message = _(
        "The club’s data is in %(folder)s, which Windows deletes if the Microsoft Store’s Python is removed. Ask "
        "whoever installed Korttikerho to restart the computer, move that folder to %(better)s and make the icon again."
    )
    return message % {"folder": data_folder(), "better": _lasting_folder()}


def make_data_folder() -> Path:
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@cache
def secret_key() -> str:
    """Made on first use, and kept so that a restart signs nobody out."""
    file = make_data_folder() / "secret-key"
    key = file.read_bytes().decode(errors="surrogateescape").strip() if file.exists() else ""
    if len(key) < _SHORTEST_KEY or not key.isprintable():
        if file.exists():
            logging.getLogger(__name__).warning("secret-key was damaged and is made anew, so everyone is signed out")
        with replacing(file) as new:
            new.write((key := secrets.token_urlsafe(50)).encode())
    return key
