from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext_lazy

from games.imports.exporting import FORMATS, exported, rows_between
from korttikerho.management import periods
from korttikerho.management.base import card_game_called, club_at
from korttikerho.management.exporting import ExportCommand


class Command(ExportCommand):
    about = gettext_lazy("Writes a row for each player in each game, to a file or to standard output.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("--game", required=True)
        periods.add_arguments(parser)
        parser.add_argument("--format", required=True, choices=FORMATS)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        club, card_game = club_at(options["club"]), card_game_called(options["game"])
        first, last = periods.days_in(options, club.today())
        self.export(lambda: exported(rows_between(club, card_game, first, last), card_game, options["format"]), options)
