import errno
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from django.utils import translation
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from waitress.server import create_server

from clubs import invitations
from clubs.models import Club
from korttikerho.management.base import DataCommand
from korttikerho.network import DEFAULT_PORT, lan_addresses

_LARGEST_REQUEST = 20_000_000


class Command(DataCommand):
    help = "Brings the database up to date and serves Korttikerho."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port", type=int, default=DEFAULT_PORT, metavar="N", help="Default 8000; 0 takes any free port."
        )
        parser.add_argument("--lan", action="store_true", help="Also serve other devices on the same network.")

    def handle(self, *args: Any, **options: Any) -> None:
        lan = lan_addresses() if options["lan"] else []
        settings.ALLOWED_HOSTS += lan
        server = _listen("0.0.0.0" if options["lan"] else "127.0.0.1", options["port"])
        here = f"http://127.0.0.1:{server.effective_port}"
        if invitations.server_is_unclaimed():
            self._tell(
                gettext_lazy("To begin, open this one-time link in your browser:"), here + invitations.new_link()
            )
        for club in Club.objects.filter(roles=None):
            self.stdout.write(f"{club}:")
            self._tell(
                gettext_lazy("The club's leader begins with this one-time link:"), here + invitations.new_link(club)
            )
        if lan:
            addresses = (f"http://{address}:{server.effective_port}/" for address in lan)
            self._tell(gettext_lazy("Phones on the same network use this address:"), *addresses)
        self._tell(gettext_lazy("Korttikerho is running at this address. Ctrl+C stops it."), f"{here}/")
        self.stdout.flush()
        server.run()

    def _tell(self, sentence: Promise, *addresses: str) -> None:
        """In both languages: whoever reads this has not been able to choose one yet."""
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                self.stdout.write(str(sentence))
        self.stdout.write("".join(f"    {address}\n" for address in addresses) + "\n")


def _listen(host: str, port: int) -> Any:
    if port not in range(2**16):
        raise CommandError(_("A port is a number from 0 to 65535."))
    try:
        return create_server(
            get_wsgi_application(),
            host=host,
            port=port,
            threads=8,
            connection_limit=500,  # the default of 100 leaves a full room's phones hanging
            asyncore_use_poll=True,
            max_request_body_size=_LARGEST_REQUEST,
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _(
                "Port %(port)s is in use. Korttikerho may be running already; if not, choose another with --port."
            )
        else:
            message = _("Could not use port %(port)s: %(cause)s")
        raise CommandError(message % {"port": port, "cause": error.strerror}) from error
