"""The club's files that have left this computer or come to it. A merge needs the one that both copies started from.

Each file carries the journal's entry of its own saving, so a journal tells which files' work a copy of the club holds.
"""

import logging
import re
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.dateparse import parse_datetime

from clubs.models import Club, JournalEntry
from korttikerho.backups import kept
from korttikerho.backups.errors import DamagedBackupError
from korttikerho.backups.reading import Backup, open_backup
from korttikerho.saving import replacing

SAVED = JournalEntry.Kind.CLUB_EXPORTED

_LONGEST_KEPT = timedelta(days=365)
_ENTERED_WITHIN = timedelta(minutes=1)  # version 0.1 made the entry after the file
_TIME = "%Y-%m-%d-%H%M%S-%f%z"
_NAME = re.compile(r"(?P<club>[0-9a-f]{32})-(?P<time>[0-9-]{24}\+0000)\.zip(\.\w+\.part)?")


def keep(club: Club, made_at: datetime, file: IO[bytes]) -> Path:
    path = _path(club, made_at)
    kept.make_folder()
    path.parent.mkdir(exist_ok=True)
    file.seek(0)
    with replacing(path) as copy:
        shutil.copyfileobj(file, copy)
    return path


def keep_if_possible(club: Club, made_at: datetime, file: IO[bytes]) -> None:
    """A full disk must not stop a copy from leaving it. No club is brought back to a hosted server."""
    try:
        if not settings.PUBLIC_URL:
            keep(club, made_at, file)
    except OSError:
        logging.getLogger(__name__).exception("A club's file could not be kept for a later merge")


def called(club: Club, name: str) -> Path | None:
    return next((path for path in _folder().glob(f"{club.public_id.hex}-*.zip") if path.name == name), None)


def is_held(club: Club, backup: Backup) -> bool:
    """Whether the club here has all the file's work: it was saved here, or has been brought in."""
    here = _savings(club)
    is_entered = any(backup.made_at <= saved <= backup.made_at + _ENTERED_WITHIN for saved in here)
    return is_entered and here.issuperset(_savings_in(backup))


def common_start(club: Club, backup: Backup) -> Path | None:
    """The latest file whose work both hold. By the journal's order, since two computers' clocks may differ.

    A file that was saved here may have work that has since been undone. It is then no start of this club's.
    """
    here = _savings(club)
    for saved in reversed([saved for saved in _savings_in(backup) if saved in here]):
        if not (path := called(club, _path(club, saved).name)):
            break
        with path.open("rb") as file:
            if here.issuperset(_savings_in(open_backup(file, "club"))):
                return path
    return None


def delete_old(grace: timedelta) -> None:
    """After a year, or `grace` after someone in the file was erased."""
    now = timezone.now()
    for path in _folder().glob("*"):
        if name := _NAME.fullmatch(path.name):
            made_at = datetime.strptime(name["time"], _TIME).astimezone(UTC)
            club = Club.objects.filter(public_id=UUID(name["club"])).first()
            erasures = JournalEntry.objects.filter(club=club, kind=JournalEntry.Kind.PERSON_ERASED)
            is_erased = erasures.filter(created_at__range=(made_at, now - grace)).exists()
            if is_erased or now - made_at > (_LONGEST_KEPT if club else grace):
                path.unlink(missing_ok=True)


def _savings(club: Club) -> set[datetime]:
    return set(JournalEntry.objects.filter(club=club, kind=SAVED).values_list("created_at", flat=True))


def _savings_in(backup: Backup) -> list[datetime]:
    try:
        times = [
            parse_datetime(entry["created_at"]) for entry in backup.rows("clubs.journalentry") if entry["kind"] == SAVED
        ]
    except (KeyError, TypeError, ValueError) as error:
        raise DamagedBackupError("clubs.journalentry") from error
    return [time for time in times if time]


def _folder() -> Path:
    return kept.folder() / "shared"


def _path(club: Club, made_at: datetime) -> Path:
    return _folder() / f"{club.public_id.hex}-{made_at.astimezone(UTC):{_TIME}}.zip"
