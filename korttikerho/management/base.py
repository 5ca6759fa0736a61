"""What the commands that use the database share."""

from pathlib import Path
from typing import IO, Any

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import translation
from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError
from clubs.files.limits import LARGEST_FILE
from clubs.models import Club
from korttikerho.backups import schema
from korttikerho.data_folder import data_folder, make_data_folder
from korttikerho.language import terminal_language
from korttikerho.management.translated import TranslatedCommand
from scoring.cardgame import CardGame
from scoring.registry import GAMES, game_called


def club_at(slug: str) -> Club:
    if club := Club.objects.filter(slug=slug).first():
        return club
    raise CommandError(_("There is no club at /c/%(slug)s/.") % {"slug": slug})


def open_file(name: str) -> IO[bytes]:
    try:
        return Path(name).open("rb")
    except OSError as error:
        raise CommandError(_("Could not open %(file)s: %(cause)s") % {"file": name, "cause": error.strerror}) from error


def read_file(name: str) -> bytes:
    """At most one byte past the limit, which is enough to refuse it."""
    with open_file(name) as file:
        return file.read(LARGEST_FILE + 1)


def card_game_called(name: str) -> CardGame:
    if card_game := game_called(name):
        return card_game
    raise CommandError(_("--game must be one of these: %(games)s.") % {"games": ", ".join(GAMES)})


class DataCommand(TranslatedCommand):
    """Brings the database up to date first, and tells a failure without a traceback."""

    updates_first = True

    def execute(self, *args: Any, **options: Any) -> str | None:
        with translation.override(terminal_language()):
            try:
                make_data_folder()
                if self.updates_first:
                    update_database()
                return super().execute(*args, **options)
            except UnreadableFileError as error:
                raise CommandError(str(error)) from error
            except (OSError, DatabaseError) as error:
                message = _("Could not use the data in %(folder)s: %(cause)s")
                raise CommandError(message % {"folder": data_folder(), "cause": error}) from error


def update_database() -> None:
    """Refuses a newer version's: its backups would lack what this version does not know of."""
    executor = MigrationExecutor(connection)
    if not schema.is_known(schema.applied()):
        raise CommandError(
            _("A newer Korttikerho has used this database, so it was left as it is. Update this one, then try again.")
        )
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)
