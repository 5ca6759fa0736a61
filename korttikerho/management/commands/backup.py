from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from korttikerho.backups.writing import write
from korttikerho.data_folder import data_folder
from korttikerho.management.base import DataCommand
from korttikerho.saving import replacing


class Command(DataCommand):
    about = gettext_lazy("Saves every club and login as one file. The server may be running.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"]).resolve()
        if path.parent == data_folder().resolve() and path.exists() and path.suffix != ".zip":
            raise CommandError(_("%(file)s is one of the server’s own files. Choose another name.") % {"file": path})
        if path.exists() and not path.is_file():
            raise CommandError(_("%(file)s is not a file. Give the backup a file name.") % {"file": path})
        try:
            with replacing(path) as file:
                write(file)
        except OSError as error:
            message = _("Could not save %(file)s: %(cause)s")
            raise CommandError(message % {"file": path, "cause": error.strerror}) from error
        self.stdout.write(_("Saved %(file)s. It has everyone’s details and logins: keep it safe.") % {"file": path})
