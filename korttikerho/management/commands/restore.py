from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from korttikerho.backups.club_file import bring_in
from korttikerho.backups.restoring import restore
from korttikerho.backups.upgrading import opened
from korttikerho.management.base import DataCommand, open_file


class Command(DataCommand):
    about = gettext_lazy("Replaces every club and login with those of a backup, and keeps what it replaces as another.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument(
            "--club", action="store_true", help=_("Add the club of a club's file, and replace nothing.")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        with open_file(options["file"]) as file, opened(file, "club" if options["club"] else "server") as backup:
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
