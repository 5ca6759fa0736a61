from subprocess import CalledProcessError
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from korttikerho.data_folder import warning_about_folder
from korttikerho.desktop.icons import make_icon
from korttikerho.management.base import DataCommand
from korttikerho.server.network import DEFAULT_PORT


class Command(DataCommand):
    about = gettext_lazy("Puts an icon on the desktop that starts Korttikerho if need be, and opens it in the browser.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=_("Default 8000."))

    def handle(self, *args: Any, **options: Any) -> None:
        if options["port"] not in range(1, 2**16):
            raise CommandError(_("A port is a number from 1 to 65535."))
        try:
            icon = make_icon(options["port"])
        except (OSError, CalledProcessError) as error:
            raise CommandError(_("Could not make the icon: %(cause)s") % {"cause": error}) from error
        self.stdout.write(_("The icon is on the desktop: %(path)s") % {"path": icon})
        if warning := warning_about_folder():
            self.stdout.write(warning)
