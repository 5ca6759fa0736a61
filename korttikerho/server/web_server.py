"""The web server, with a door to the local network that can be opened and shut while it runs."""

import json
import socket
import sys
from collections.abc import Iterable
from concurrent.futures import Future
from importlib import import_module
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress import wasyncore
from waitress.server import create_server

from games.evenings.phones.room import ENVIRON_KEY
from korttikerho.data_folder import data_folder
from korttikerho.saving import replacing
from korttikerho.server import memory
from korttikerho.server.awake import keep_awake_for_phones
from korttikerho.server.network import lan_addresses
from korttikerho.server.open_files import make_room_for_connections
from korttikerho.server.request_queue import RequestQueue

_LARGEST_REQUEST = 20_000_000
_LONGEST_TURN = 0.05  # seconds
# A tap lets go of the interpreter at each row it reads, and beside slow work waits this long to get it back.
_SWITCH_INTERVAL = 0.0005  # seconds; a tenth of Python's own
_BEHIND_A_PROXY: dict[str, Any] = {
    "trusted_proxy": "127.0.0.1",
    "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
}


class Server:
    """A `Room` to the pages. Making one starts listening, and raises `OSError` if the port cannot be had."""

    def __init__(self, port: int, *, lan: bool) -> None:
        memory.share_one_heap()
        self._django = get_wsgi_application()
        self._queue = RequestQueue(_LONGEST_TURN)
        self._own_hosts = list(settings.ALLOWED_HOSTS)
        self._choices = data_folder() / "phones.json"
        remembered = self._recall()
        self.is_always_open = lan
        self.is_open = lan or (remembered.get("open") is True and not settings.IS_HOSTED)
        self._origin = remembered.get("origin")
        self._sockets: dict[int, Any] = {}
        self._most_connections = make_room_for_connections()
        # Tried first: Waitress asks to reuse the address, which on Windows takes a port from the program that has it.
        socket.create_server((_host(is_open=self.is_open), port)).close()
        self._listener = self._listen(port, is_open=self.is_open)
        self.port = int(self._listener.effective_port)

    def run(self) -> None:
        import_module(settings.ROOT_URLCONF)  # every page's code, or the first taps would queue behind loading it
        memory.set_aside_what_is_loaded()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        if not settings.PUBLIC_URL:
            Thread(target=keep_awake_for_phones, args=[lambda: self.is_open], name="awake", daemon=True).start()
        self._listener.run()

    def origins(self) -> list[str]:
        origins = [f"http://{address}:{self.port}" for address in lan_addresses()]
        return sorted(origins, key=lambda origin: origin != self._origin)

    def set(self, *, is_open: bool, origin: str = "") -> None:
        if is_open != self.is_open and not self.is_always_open:
            done: Future[None] = Future()
            # Sockets belong to the server's own thread, not to the one serving this request.
            self._listener.trigger.pull_trigger(lambda: self._listen_again(done, is_open=is_open))
            done.result(timeout=10)
        self._origin = origin or self._origin
        stays_open = self._recall().get("open", False) if self.is_always_open else is_open
        with replacing(self._choices) as file:
            file.write(json.dumps({"open": stays_open, "origin": self._origin}).encode())

    def _application(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        # Joining another network gives the computer a new address at any time.
        if self.is_open and environ.get("HTTP_HOST", "").partition(":")[0] not in settings.ALLOWED_HOSTS:
            settings.ALLOWED_HOSTS = [*self._own_hosts, *lan_addresses()]
        with self._queue.turn():
            return self._django(environ if settings.IS_HOSTED else {**environ, ENVIRON_KEY: self}, start_response)

    def _listen(self, port: int, *, is_open: bool, workers: Any = None) -> Any:
        return create_server(
            self._application,
            map=self._sockets,
            _dispatcher=workers,
            host=_host(is_open=is_open),
            port=port,
            threads=8,
            connection_limit=self._most_connections,
            asyncore_use_poll=True,
            max_request_body_size=_LARGEST_REQUEST,
            **(_BEHIND_A_PROXY if settings.IS_HOSTED else {}),
        )

    def _listen_again(self, done: Future[None], *, is_open: bool) -> None:
        workers = self._listener.task_dispatcher
        wasyncore.dispatcher.close(self._listener)  # only the listening socket: open connections carry on
        try:
            self._listener = self._listen(self.port, is_open=is_open, workers=workers)
        except OSError as error:
            self._listener = self._listen(self.port, is_open=self.is_open, workers=workers)
            done.set_exception(error)
            return
        self.is_open = is_open
        settings.ALLOWED_HOSTS = list(self._own_hosts)  # which also turns away phones that are still connected
        done.set_result(None)

    def _recall(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._choices.read_text()))
        except (OSError, ValueError, TypeError):
            return {}


def _host(*, is_open: bool) -> str:
    return "0.0.0.0" if is_open else "127.0.0.1"
