"""On a laptop, closing an evening copies the club's file to a USB stick or a synced folder."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from clubs.files.errors import UnreadableFileError
from clubs.models import Club
from clubs.origin import lasting_origin
from games.evenings.phones.room import room_of
from korttikerho.backups import stick
from korttikerho.backups.club_file import leaving, receive
from korttikerho.backups.stick import CopyFailedError, InTheWayError
from korttikerho.data_folder import data_folder, make_data_folder
from korttikerho.saving import replacing

# Not in the database: a folder means something only on this computer, and must not travel in a backup.
_CHOICES = "copies.json"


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


def copy_to(folder: Path, request: ClubRequest, *, sets_aside: bool = False) -> None:
    """Always by one name, so that the stick does not fill up, or keep someone who has been erased."""
    club = request.actor.club
    with stick.told_plainly(folder):
        path = stick.file_in(folder, club)
        aside = stick.make_way(path, club, by_force=sets_aside)
        if aside and sets_aside:
            messages.info(request, _("The file that was there is kept as %(name)s.") % {"name": aside.name})
        elif aside:
            message = _(
                "The file that was there was damaged, and is kept as %(name)s. If it was a deputy’s, ask for a new one."
            )
            messages.warning(request, message % {"name": aside.name})
        with leaving(club, request.actor.author) as content, replacing(path) as file:
            file.write(content)
    messages.success(request, _("A copy of the club is saved in %(folder)s.") % {"folder": folder})


def copy_and_tell(request: ClubRequest, *, sets_aside: bool = False) -> None:
    """To the chosen folder, if there is one."""
    if lasting_origin(request) or not (folder := folder_of(request.actor.club)):
        return
    try:
        copy_to(folder, request, sets_aside=sets_aside)
    except InTheWayError as error:
        told = _("No copy was saved yet."), error, reverse("take-back", args=[request.actor.club.slug])
        messages.error(request, format_html('{} {} <a class="link" href="{}">{}</a>', *told, _("See what to do")))
    except CopyFailedError as error:
        messages.error(
            request, f"{_('No copy was saved yet.')} {error} {_('You can try again under Settings, Backups.')}"
        )


def on_evening_closed(request: ClubRequest, **signal: Any) -> None:
    """Also when it is closed from a tablet in the room: the folder was chosen at the laptop."""
    copy_and_tell(request)


def in_the_way(club: Club) -> InTheWayError | None:
    """The file in the chosen folder, if a copy must not replace it."""
    folder = folder_of(club)
    with suppress(OSError, UnreadableFileError):
        return stick.obstacle(stick.file_in(folder, club), club) if folder else None
    return None


def last_copy(club: Club) -> dict[str, object]:
    """When the file in the chosen folder was written and whether it is in the way, or what is wrong with it."""
    if not (folder := folder_of(club)):
        return {}
    try:
        with stick.told_plainly(folder):
            path = stick.file_in(folder, club)
            if not path.exists():
                return {}
            return {"in_the_way": stick.obstacle(path, club), "at": datetime.fromtimestamp(path.stat().st_mtime, UTC)}
    except UnreadableFileError:
        return {"trouble": _("The copy in %(folder)s is damaged, and cannot be opened.") % {"folder": folder}}
    except CopyFailedError as error:
        return {"trouble": str(error)}


def fetch(club: Club) -> Path | None:
    """Keeps the file that is in the chosen folder, to bring it in."""
    if not (folder := folder_of(club)):
        return None
    with stick.told_plainly(folder):
        return receive(club, stick.read(stick.file_in(folder, club)))


def _choices() -> dict[str, str]:
    try:
        return dict(json.loads((data_folder() / _CHOICES).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
