from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext_lazy

from clubs.lists.writing import FORMATS
from clubs.members.exporting import exported
from korttikerho.management.base import club_at
from korttikerho.management.exporting import ExportCommand


class Command(ExportCommand):
    about = gettext_lazy("Writes the register to a file or to standard output, and enters that in the club's journal.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("--format", required=True, choices=FORMATS)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        club = club_at(options["club"])
        self.export(lambda: exported(club, options["format"], None), options)
