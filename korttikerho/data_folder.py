"""Where a server keeps its own files."""

import os
import secrets
from functools import cache
from pathlib import Path

from platformdirs import user_data_path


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
    if not (file.exists() and file.read_text().strip()):
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text().strip()
