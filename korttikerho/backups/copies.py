"""On a laptop, closing an evening copies the club's file to a USB stick or a synced folder."""

import json
from pathlib import Path
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from clubs.models import Club
from clubs.origin import lasting_origin
from games.evenings.phones.room import room_of
from korttikerho.backups.club_file import note_export
from korttikerho.backups.writing import write
from korttikerho.data_folder import data_folder, make_data_folder
from korttikerho.saving import replacing

# Not in the database: a folder means something only on this computer, and must not travel in a backup.
_CHOICES = "copies.json"


class CopyFailedError(Exception):
    """Its text is for the user."""


def may_choose(request: HttpRequest) -> bool:
    """A proxy can make a hosted server's requests look local, but such a server has a public address."""
    return room_of(request) is not None and not lasting_origin(request)


def folder_of(club: Club) -> Path | None:
    chosen = _choices().get(str(club.public_id))
    return Path(chosen) if chosen else None


def choose(club: Club, folder: Path | None) -> None:
    choices = _choices() | {str(club.public_id): str(folder or "")}
    with replacing(make_data_folder() / _CHOICES) as file:
        file.write(json.dumps(choices).encode())


def copy_to(folder: Path, request: ClubRequest) -> None:
    """Always by one name, so that the stick does not fill up, or keep someone who has been erased."""
    try:
        if not folder.is_dir():
            message = _("No copy was saved, because %(folder)s was not found. Is the USB stick plugged in?")
            raise CopyFailedError(message % {"folder": folder})
        with replacing(folder / f"korttikerho-{request.actor.club.slug}.zip") as file:
            write(file, club_pk=request.actor.club.pk)
    except OSError as error:
        message = _("No copy was saved in %(folder)s. It may be full or write-protected (%(cause)s).")
        raise CopyFailedError(message % {"folder": folder, "cause": error.strerror}) from error
    note_export(request.actor.club, request.actor.author)
    messages.success(request, _("A copy of the club is saved in %(folder)s.") % {"folder": folder})


def on_evening_closed(request: ClubRequest, **signal: Any) -> None:
    """Also when it is closed from a tablet in the room: the folder was chosen at the laptop."""
    if lasting_origin(request) or not (folder := folder_of(request.actor.club)):
        return
    try:
        copy_to(folder, request)
    except CopyFailedError as error:
        messages.error(request, f"{error} {_('You can try again under Settings, Backups.')}")


def _choices() -> dict[str, str]:
    try:
        return dict(json.loads((data_folder() / _CHOICES).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
