"""An empty database beside backups: the club's data has gone missing, and can be had back in the browser."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs import invitations
from clubs.access import open_to_all
from clubs.files.errors import UnreadableFileError
from clubs.models import Club
from korttikerho.backups import copies, kept
from korttikerho.backups.contents import CLUB
from korttikerho.backups.reading import open_backup
from korttikerho.backups.restoring import restore
from korttikerho.backups.upgrading import opened


class Offer(NamedTuple):
    path: Path
    made_at: datetime
    clubs: list[str]


def offer() -> Offer | None:
    """The newest whole backup that has a real club, if this server has none."""
    for path in kept.newest_first() if _is_empty() else ():
        with suppress(OSError, UnreadableFileError), path.open("rb") as file:
            backup = open_backup(file, "server")
            if clubs := [club["name"] for club in backup.rows(CLUB) if not club["is_demo"]]:
                return Offer(path, backup.made_at, clubs)
    return None


@open_to_all
def recover(request: HttpRequest) -> HttpResponse:
    """At the laptop, or with the link that claims the server. It lets nobody in: the backup's passwords do."""
    link = invitations.find(request.POST.get("link", ""))
    if not ((link and not link.club) or copies.may_choose(request)) or not (found := offer()):
        return redirect("sign-in")
    if request.method == "POST":
        try:
            with found.path.open("rb") as file, opened(file, "server") as backup:
                restore(backup, only_if=_is_empty)  # this may be a second press
        except UnreadableFileError as error:
            messages.error(request, str(error))
        else:
            messages.success(request, _("The backup is restored. Sign in as you did before."))
            return redirect("sign-in")
    return render(request, "korttikerho/backups/recover.html", {"offer": found})


def _is_empty() -> bool:
    return invitations.server_is_unclaimed() and not Club.objects.filter(is_demo=False).exists()
