"""Log lines that help to find a fault, and hold nobody's data and no secret link."""

import logging
import traceback
from collections.abc import Callable
from time import perf_counter

from django.http import HttpRequest, HttpResponse

_SLOW = 2.0  # seconds
_log = logging.getLogger("korttikerho.requests")

Handler = Callable[[HttpRequest], HttpResponse]


def route_of(request: HttpRequest) -> str:
    """The address's pattern, such as `m/<slug:secret>/`, never the address."""
    return f"{request.method} /{request.resolver_match.route}" if request.resolver_match else "an unknown address"


def slow_requests_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = perf_counter()
        response = get_response(request)
        if (seconds := perf_counter() - started) > _SLOW:
            _log.warning("%s took %.1f s", route_of(request), seconds)
        return response

    return middleware


class DiscreetFormatter(logging.Formatter):
    """Another library's message and any exception's may quote an address or a row, so they are left out."""

    def format(self, record: logging.LogRecord) -> str:
        if isinstance(request := getattr(record, "request", None), HttpRequest):
            told = f"{route_of(request)} answered {getattr(record, 'status_code', 'with an error')}"
        else:
            told = (
                record.getMessage() if record.name.startswith("korttikerho") else f"at {record.module}:{record.lineno}"
            )
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}: {told}"]
        for error in causes_of(record.exc_info[1] if record.exc_info else None):
            lines += [frame.rstrip() for frame in traceback.format_tb(error.__traceback__)]
            lines.append(f"{type(error).__module__}.{type(error).__qualname__} {code_of(error)}".rstrip())
        return "\n".join(lines)


def causes_of(error: BaseException | None) -> list[BaseException]:
    """The error, and those that led to it."""
    chain = []
    while error and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


def code_of(error: BaseException) -> str:
    """Such as SQLITE_FULL."""
    return str(
        next(filter(None, (getattr(error, name, None) for name in ("sqlite_errorname", "sqlstate", "errno"))), "")
    )
