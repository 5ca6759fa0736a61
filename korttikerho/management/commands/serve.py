import errno
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.utils import translation
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs import invitations
from clubs.models import Club
from korttikerho.management.base import DataCommand
from korttikerho.network import DEFAULT_PORT
from korttikerho.server import Server


class Command(DataCommand):
    help = "Brings the database up to date and serves Korttikerho."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port", type=int, default=DEFAULT_PORT, metavar="N", help="Default 8000; 0 takes any free port."
        )
        parser.add_argument("--lan", action="store_true", help="Also serve other devices on the same network.")

    def handle(self, *args: Any, **options: Any) -> None:
        server = _listen(options["port"], lan=options["lan"])
        here = f"http://127.0.0.1:{server.port}"
        if invitations.server_is_unclaimed():
            self._tell(
                gettext_lazy("To begin, open this one-time link in your browser:"), here + invitations.new_link()
            )
        for club in Club.objects.filter(roles=None):
            self.stdout.write(f"{club}:")
            self._tell(
                gettext_lazy("The club's leader begins with this one-time link:"), here + invitations.new_link(club)
            )
        if server.is_open and (origins := server.origins()):
            self._tell(gettext_lazy("Phones on the same network use this address:"), *origins)
        self._tell(gettext_lazy("Korttikerho is running at this address. Ctrl+C stops it."), f"{here}/")
        self.stdout.flush()
        server.run()

    def _tell(self, sentence: Promise, *addresses: str) -> None:
        """In both languages: whoever reads this has not been able to choose one yet."""
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                self.stdout.write(str(sentence))
        self.stdout.write("".join(f"    {address}\n" for address in addresses) + "\n")


def _listen(port: int, *, lan: bool) -> Server:
    if port not in range(2**16):
        raise CommandError(_("A port is a number from 0 to 65535."))
    try:
        return Server(port, lan=lan)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port %(port)s is in use. Korttikerho may be running already; if not, choose another with --port."
            )
        else:
            message = _("Could not use port %(port)s: %(cause)s")
        raise CommandError(message % {"port": port, "cause": error.strerror}) from error
