"""One club leaving this server as a file, or arriving from one."""

import io
from collections.abc import Iterable
from itertools import chain, count
from zoneinfo import available_timezones

from django.apps import apps
from django.db import transaction
from django.db.models import Model
from django.utils.text import slugify
from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError
from clubs.models import DEMO, Club, JournalEntry, User
from korttikerho.backups import erasures
from korttikerho.backups.contents import CLUB, fields_in, models_in
from korttikerho.backups.errors import DamagedBackupError
from korttikerho.backups.loading import load
from korttikerho.backups.reading import Backup
from korttikerho.backups.writing import write

LARGEST_UPLOAD = 19_000_000  # leaves room for the rest of the form in the server's largest request
LARGEST_UNPACKED = 400_000_000


def content_of(club: Club) -> bytes:
    write(file := io.BytesIO(), club_pk=club.pk)
    return file.getvalue()


def note_export(club: Club, author: User | None) -> None:
    people = club.members.filter(is_erased=False).count()
    kind = JournalEntry.Kind.CLUB_EXPORTED
    JournalEntry.objects.create(club=club, kind=kind, format="zip", people=people, author=author)


@transaction.atomic
def bring_in(backup: Backup) -> Club:
    """Nobody has a role in it yet. Raises `UnreadableFileError`."""
    club, authors = load_club(backup)
    erasures.apply_again(erasures.remembered(), authors)
    return club


def load_club(backup: Backup, known: Iterable[User] = ()) -> tuple[Club, list[User]]:
    """With the logins made for its authors. An author with the username of one of the `known` is that login."""
    usernames = {DEMO, *User.objects.values_list("username", flat=True)}
    by_name, authors = {user.username: user for user in known}, list[tuple[User, User | None]]()

    def adapt(row: Model) -> None:
        if isinstance(row, Club):
            _find_room_for(row)
        elif isinstance(row, User):
            authors.append((row, by_name.get(row.username)))
            _make_a_mere_name(row, usernames)

    club = Club.objects.get(pk=load(backup, adapt)[CLUB][0])
    for double, user in authors:
        if user:
            _replace_author(double, user)
    return club, [author for author, user in authors if not user]


def _find_room_for(club: Club) -> None:
    if Club.objects.filter(public_id=club.public_id).exists():
        raise UnreadableFileError(_("This club is already on this server."))
    if club.time_zone not in available_timezones():
        raise DamagedBackupError(f"{CLUB}: time_zone")
    wanted = slugify(club.slug or "")[:46]
    club.slug = Club.free_slug("kerho" if wanted in ("", DEMO) else wanted)


def _make_a_mere_name(author: User, taken: set[str]) -> None:
    """A login of its own that cannot sign in: whoever has the same username here may be someone else."""
    name = User.normalize_username(author.username or "–")
    candidates = chain([name], (f"{name[:140]} ({number})" for number in count(2)))
    author.username = next(own for own in candidates if own not in taken)
    author.set_unusable_password()
    taken.add(author.username)


def _replace_author(double: User, user: User) -> None:
    for model in models_in("club", apps):
        for field in (own for own in fields_in("club", model) if own.related_model is User):
            model._base_manager.filter(**{field.name: double}).update(**{field.name: user})
    double.delete()
