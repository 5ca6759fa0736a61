import errno
import webbrowser
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection
from django.utils import translation
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs import invitations
from clubs.models import Club
from korttikerho.desktop.failure_page import show_failure
from korttikerho.management.base import DataCommand, update_database
from korttikerho.server.network import DEFAULT_PORT
from korttikerho.server.only_one import OnlyServer, is_running
from korttikerho.server.web_server import Server


class Command(DataCommand):
    about = gettext_lazy("Brings the database up to date and serves Korttikerho.")
    updates_first = False  # not under a server that is running

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--port", type=int, default=DEFAULT_PORT, metavar="N", help=_("Default 8000; 0 takes any free port.")
        )
        parser.add_argument("--lan", action="store_true", help=_("Also serve other devices on the same network."))
        parser.add_argument(
            "--open", action="store_true", help=_("Open the browser too; if it runs already, only that.")
        )

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except CommandError as error:
            if options["open"]:
                show_failure(str(error))
            raise

    def handle(self, *args: Any, **options: Any) -> None:
        port = options["port"]
        if port not in range(2**16):
            raise CommandError(_("A port is a number from 0 to 65535."))
        only = OnlyServer() if connection.vendor == "sqlite" else None  # PostgreSQL is for several
        running = only.port_of_another() if only else None
        if not running:
            running = port if port and is_running(port) else None
            if only and running:  # it has not locked this folder, so it must not be opened for ours
                message = _(
                    "Another Korttikerho is already running at http://127.0.0.1:%(port)s/, with other data or of an "
                    "earlier version. Close it, or choose another port with --port."
                )
                raise CommandError(message % {"port": port})
            update_database()
        if running:
            if not options["open"]:
                message = _("Korttikerho is already running at http://127.0.0.1:%(port)s/.")
                raise CommandError(message % {"port": running})
            _open_browser(running)
            return
        str(settings.SECRET_KEY)  # now, so that a file that cannot be read is told, and does not fail every page
        server = _listen(port, lan=options["lan"])
        if only:
            only.announce(server.port)
        if options["open"]:
            _open_browser(server.port)
        here = settings.PUBLIC_URL or f"http://127.0.0.1:{server.port}"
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
        self._tell(
            gettext_lazy("Korttikerho is running at this address. Ctrl+C stops it."), f"http://127.0.0.1:{server.port}/"
        )
        self.stdout.flush()
        server.run()

    def _tell(self, sentence: Promise, *addresses: str) -> None:
        """In both languages: whoever reads this has not been able to choose one yet."""
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                self.stdout.write(str(sentence))
        self.stdout.write("".join(f"    {address}\n" for address in addresses) + "\n")


def _open_browser(port: int) -> None:
    path = invitations.new_link() if invitations.server_is_unclaimed() else "/"
    # Some browsers are waited for until they close, and this one has yet to be served.
    Thread(target=webbrowser.open, args=[f"http://127.0.0.1:{port}{path}"]).start()


def _listen(port: int, *, lan: bool) -> Server:
    try:
        return Server(port, lan=lan)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _("Port %(port)s is in use by another program. Close that, or choose another port with --port.")
        elif error.errno == errno.EACCES:  # Windows, for a port that is held exclusively
            message = _("Port %(port)s is reserved by another program or the system. Choose another with --port.")
        else:
            message = _("Could not use port %(port)s: %(cause)s")
        raise CommandError(message % {"port": port, "cause": error.strerror}) from error
