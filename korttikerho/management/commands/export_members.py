from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.lists.writing import FORMATS
from clubs.members.exporting import exported
from korttikerho.management.base import DataCommand, club_at


class Command(DataCommand):
    about = gettext_lazy("Writes the register to standard output. The export is entered in the club's journal.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("--format", required=True, choices=FORMATS)

    def handle(self, *args: Any, **options: Any) -> None:
        club, binary = club_at(options["club"]), getattr(self.stdout, "buffer", None)
        if options["format"] == "xlsx" and (not binary or self.stdout.isatty()):
            raise CommandError(_("An XLSX file is not text. Send it to a file, with “> members.xlsx”."))
        content = exported(club, options["format"], None)
        if binary:  # past the text layer, which on Windows would double each line's end
            binary.write(content)
            binary.flush()
        else:
            self.stdout.write(content.decode(), ending="")
