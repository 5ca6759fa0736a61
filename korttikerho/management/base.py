"""What the commands that use the database share."""

from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError
from django.utils import translation
from django.utils.translation import gettext as _

from korttikerho.data_folder import data_folder
from korttikerho.language import terminal_language


class DataCommand(BaseCommand):
    """Brings the database up to date first, and tells a failure without a traceback."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        with translation.override(terminal_language()):
            try:
                call_command("migrate", verbosity=0)
                return super().execute(*args, **options)
            except (OSError, DatabaseError) as error:
                message = _("Could not use the data in %(folder)s: %(cause)s")
                raise CommandError(message % {"folder": data_folder(), "cause": error}) from error
