"""Where a server keeps its own files."""

import logging
import os
import secrets
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from korttikerho.saving import replacing

_SHORTEST_KEY = 20


def data_folder() -> Path:
    chosen = os.environ.get("KORTTIKERHO_DATA")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("korttikerho", appauthor=False)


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
