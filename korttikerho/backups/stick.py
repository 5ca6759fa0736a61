"""The club's file on a USB stick or in a synced folder, where another computer may have written too."""

import errno
import io
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.files.dates import written
from clubs.files.errors import UnreadableFileError
from clubs.models import Club
from korttikerho.backups import shared
from korttikerho.backups.club_file import is_of
from korttikerho.backups.errors import TooNewError
from korttikerho.backups.reading import open_backup
from korttikerho.saving import FileInUseError, patiently


class CopyFailedError(Exception):
    """Its text is for the user."""


class InTheWayError(CopyFailedError):
    def __init__(self, message: str, *, can_be_brought_in: bool = False) -> None:
        super().__init__(message)
        self.can_be_brought_in = can_be_brought_in


def file_in(folder: Path, club: Club) -> Path:
    return folder / f"korttikerho-{club.slug}.zip"


def read(path: Path) -> io.BytesIO:
    """At once, so that a failing stick is never taken for a damaged file."""
    return io.BytesIO(patiently(path.read_bytes))


def obstacle(path: Path, club: Club) -> InTheWayError | None:
    """Why the file must not be replaced. Raises `UnreadableFileError` if it is no club's file at all."""
    if not path.is_file():
        return None
    try:
        backup = open_backup(read(path), "club")
    except TooNewError as error:
        return InTheWayError(f"{path}: {error}")
    if not is_of(club, backup):
        return InTheWayError(_("%(file)s is another club’s file.") % {"file": path})
    if shared.is_held(club, backup):
        return None
    message = _("%(file)s, saved on %(day)s, has work that this computer lacks, such as a deputy’s evenings.")
    told = message % {"file": path, "day": written(timezone.localtime(backup.made_at))}
    return InTheWayError(told, can_be_brought_in=True)


def make_way(path: Path, club: Club, *, by_force: bool) -> Path | None:
    """Raises `InTheWayError`. A file that cannot be read, or is moved by force, gets the name that is returned."""
    try:
        if not (found := obstacle(path, club)):
            return None
        if not by_force:
            raise found
    except UnreadableFileError:
        pass
    numbered = (path.with_stem(f"{path.stem} ({number})") for number in count(1))
    aside = next(candidate for candidate in numbered if not candidate.exists())
    patiently(lambda: path.rename(aside))
    return aside


@contextmanager
def told_plainly(folder: Path) -> Iterator[None]:
    """Raises `CopyFailedError` in place of the system's error."""
    try:
        if not folder.is_dir():
            raise FileNotFoundError(errno.ENOENT, "")
        yield
    except OSError as error:
        raise CopyFailedError(_cause_of(error) % {"folder": folder, "cause": error.strerror}) from error


def _cause_of(error: OSError) -> str:
    if isinstance(error, FileInUseError):
        return _("The file in %(folder)s is open in another program, such as cloud sync or antivirus, or read-only.")
    if error.errno == errno.ENOENT:
        return _("%(folder)s was not found. Is the USB stick plugged in?")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("%(folder)s is full.")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return _("%(folder)s is write-protected.")
    return _("%(folder)s could not be used (%(cause)s).")
