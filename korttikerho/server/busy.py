"""SQLite has one writer at a time. A request that would wait long for its turn is told to come again instead.

Waiting would use up the server's few threads, and then not even a page could be read. Only a request that has written
nothing is turned away, so sending it again is harmless. Browsers do that by themselves: see page.js and outbox.js.
"""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse

from korttikerho.server import failures
from korttikerho.server.logs import causes_of, code_of

PATIENCE = 2.0  # seconds; a table's screen stops waiting after three
_WHEN_KNOWN_BUSY = 0.05


class BusyError(Exception):
    pass


class BusyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response
        self._known_busy_until = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if connection.vendor != "sqlite":
            return self._get_response(request)
        connection.ensure_connection()
        with connection.execute_wrapper(partial(self._execute, request, connection.connection.total_changes)):
            return self._get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return failures.busy(request) if isinstance(exception, BusyError) else None

    def _execute(self, request: HttpRequest, changes: int, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        database = connection.connection
        has_written = database.in_transaction or database.total_changes != changes
        if has_written or sql.startswith("SELECT") or not failures.can_be_repeated(request):
            return execute(sql, *rest)
        (usual,) = database.execute("PRAGMA busy_timeout").fetchone()
        patience = _WHEN_KNOWN_BUSY if monotonic() < self._known_busy_until else PATIENCE
        database.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
        try:
            done = execute(sql, *rest)
        except OperationalError as error:
            if not any(code_of(cause).startswith("SQLITE_BUSY") for cause in causes_of(error)):
                raise
            self._known_busy_until = monotonic() + PATIENCE
            raise BusyError from error
        finally:
            database.execute(f"PRAGMA busy_timeout = {usual}")
        self._known_busy_until = 0.0
        return done
