from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.imports.choices import Choices
from clubs.imports.unattended import import_unattended
from clubs.lists.reading import open_list
from korttikerho.management.base import DataCommand, club_at, read_file
from scoring.text import printable


class Command(DataCommand):
    about = gettext_lazy(
        "Adds and updates members from a spreadsheet or vCard file, and tells what it could not understand."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help=_("Tell what would change, and change nothing."))
        parser.add_argument(
            "--overwrite", action="store_true", help=_("Take the list’s details also where the register may be newer.")
        )

    def handle(self, *args: Any, **options: Any) -> None:
        club = club_at(options["club"])
        choices = Choices(club, open_list(read_file(options["file"]), club.calendar_date()))
        reading, told = choices.reading, choices.account()
        if not reading.people:
            causes = (printable(str(cause)) for cause in [*told, *reading.problems][:20])
            raise CommandError("\n".join([_("No names were found."), *causes]))
        done, remarks = import_unattended(club, reading, overwrite=options["overwrite"], dry_run=options["dry_run"])
        told += map(str, remarks)
        counts = {"added": done.added, "changed": done.changed}
        summary = (
            _("To add: %(added)s. To update: %(changed)s.")
            if options["dry_run"]
            else _("Added: %(added)s. Updated: %(changed)s.")
        )
        self.stdout.write("\n".join([*map(printable, told), summary % counts]))
