from pathlib import Path
from typing import IO, Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from korttikerho.backups.club_file import bring_in
from korttikerho.backups.restoring import restore
from korttikerho.backups.upgrading import opened
from korttikerho.management.base import DataCommand


class Command(DataCommand):
    about = gettext_lazy("Replaces every club and login with those of a backup, and keeps what it replaces as another.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument(
            "--club", action="store_true", help=_("Add the club of a club's file, and replace nothing.")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        with _open(options["file"]) as file, opened(file, "club" if options["club"] else "server") as backup:
            if options["club"]:
                club = bring_in(backup)
                message = _("Brought in the club %(name)s. When “serve” next starts, it prints the leader’s link.")
                self.stdout.write(message % {"name": club})
                return
            replaced, erased_again = restore(backup)
        self.stdout.write(_("The backup is restored. Everyone has to sign in again."))
        if erased_again:
            self.stdout.write(_("People erased since the backup, and now again: %(count)s.") % {"count": erased_again})
        if replaced:
            self.stdout.write(_("What was here before is kept in %(file)s.") % {"file": replaced})


def _open(name: str) -> IO[bytes]:
    try:
        return Path(name).open("rb")
    except OSError as error:
        raise CommandError(_("Could not open %(file)s: %(cause)s") % {"file": name, "cause": error.strerror}) from error
