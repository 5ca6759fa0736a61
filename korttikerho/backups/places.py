"""The USB sticks and synced folders that this computer seems to have."""

import ctypes
import os
import sys
from pathlib import Path
from string import ascii_uppercase

_SYNCED = (
    "OneDrive*",
    "Dropbox",
    "Google Drive",
    "My Drive",
    "iCloudDrive",
    "Nextcloud",
    "Library/CloudStorage/*",
    "Library/Mobile Documents/com~apple~CloudDocs",
)
_REMOVABLE_DRIVE = 2


def sticks() -> list[Path]:
    if sys.platform == "win32":
        drives = (f"{letter}:\\" for letter in ascii_uppercase)
        found = [Path(drive) for drive in drives if ctypes.windll.kernel32.GetDriveTypeW(drive) == _REMOVABLE_DRIVE]
    else:
        mounts = (
            path for pattern in ("Volumes/*", "media/*", "media/*/*", "run/media/*/*") for path in _in_root(pattern)
        )
        found = [path for path in mounts if os.path.ismount(path)]
    return _writable(found)


def synced_folders() -> list[Path]:
    return _writable([path for pattern in _SYNCED for path in Path.home().glob(pattern)])


def _in_root(pattern: str) -> list[Path]:
    try:
        return list(Path("/").glob(pattern))
    except OSError:  # a stick pulled out without ejecting
        return []


def _writable(paths: list[Path]) -> list[Path]:
    return sorted(path for path in paths if os.access(path, os.W_OK) and path.is_dir())
