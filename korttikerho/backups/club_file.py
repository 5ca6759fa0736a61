"""One club leaving this server as a file, or arriving from one."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import IO
from zoneinfo import available_timezones

from django.db import transaction
from django.db.models import Model
from django.http import HttpResponse
from django.utils.text import slugify
from django.utils.translation import gettext as _

from clubs.files.downloads import download
from clubs.files.errors import UnreadableFileError
from clubs.models import DEMO, Club, JournalEntry, User
from korttikerho.backups import erasures, shared
from korttikerho.backups.contents import CLUB
from korttikerho.backups.errors import DamagedBackupError
from korttikerho.backups.loading import load
from korttikerho.backups.reading import Backup, open_backup
from korttikerho.backups.writing import write

LARGEST_UPLOAD = 19_000_000  # leaves room for the rest of the form in the server's largest request
LARGEST_UNPACKED = 400_000_000


@contextmanager
def leaving(club: Club, author: User | None) -> Iterator[bytes]:
    """The club's file, with the journal's entry of it inside. If it is not delivered, the entry goes."""
    people = club.members.registered().count()
    entry = JournalEntry.objects.create(club=club, kind=shared.SAVED, format="zip", people=people, author=author)
    try:
        write(file := io.BytesIO(), club_pk=club.pk, at=entry.created_at)
        yield file.getvalue()
    except Exception:
        entry.delete()
        raise
    shared.keep_if_possible(club, entry.created_at, file)


def as_download(club: Club, author: User | None) -> HttpResponse:
    with leaving(club, author) as content:
        return download(f"korttikerho-{club.slug}-{club.calendar_date()}.zip", content)


def receive(club: Club, file: IO[bytes]) -> Path:
    """Keeps a file of this club's, so that it need not be chosen again. Raises `UnreadableFileError`."""
    backup = open_backup(file, "club", LARGEST_UNPACKED)
    if not is_of(club, backup):
        raise UnreadableFileError(_("This is another club’s file. Choose this club’s own."))
    return shared.keep(club, backup.made_at, file)


def is_of(club: Club, backup: Backup) -> bool:
    return [row.get("public_id") for row in backup.rows(CLUB)] == [str(club.public_id)]


@transaction.atomic
def bring_in(backup: Backup) -> Club:
    """As a new club, in which nobody has a role yet. Raises `UnreadableFileError`."""
    usernames, authors = _usernames(), []

    def adapt(row: Model) -> None:
        if isinstance(row, Club):
            _find_room_for(row)
        elif isinstance(row, User):
            authors.append(row)
            _make_a_mere_name(row, usernames)

    club = Club.objects.get(pk=load(backup, adapt)[CLUB][0])
    erasures.apply_again(erasures.remembered(), authors)
    shared.keep_if_possible(club, backup.made_at, backup.source)
    return club


def add_author(username: str) -> User:
    _make_a_mere_name(author := User(username=username), _usernames())
    author.save()
    return author


def check_time_zone(name: object) -> None:
    if not isinstance(name, str) or name not in available_timezones():
        raise DamagedBackupError(f"{CLUB}: time_zone")


def _find_room_for(club: Club) -> None:
    if Club.objects.filter(public_id=club.public_id).exists():
        raise UnreadableFileError(_("This club is already on this server."))
    check_time_zone(club.time_zone)
    club.slug = Club.free_slug(slugify(club.slug or "")[:46])


def _usernames() -> set[str]:
    return {DEMO, *User.objects.values_list("username", flat=True)}


def _make_a_mere_name(author: User, taken: set[str]) -> None:
    """A login of its own that cannot sign in: whoever has the same username here may be someone else."""
    name = User.normalize_username(author.username or "–")
    candidates = chain([name], (f"{name[:140]} ({number})" for number in count(2)))
    author.username = next(candidate for candidate in candidates if candidate not in taken)
    author.set_unusable_password()
    taken.add(author.username)
