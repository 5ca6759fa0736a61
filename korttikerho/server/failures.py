"""The error pages. They hand back what was typed in a form that could not be saved."""

import errno
import sys
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from korttikerho.server.logs import causes_of, code_of

_DISK_FULL = {"SQLITE_FULL", "53100", str(errno.ENOSPC)}  # by SQLite, PostgreSQL and the system
_NOT_TYPED = ("csrfmiddlewaretoken", "opened_on", "packed", "token", "revision")
_MOST_SHOWN = 40
_RETRY_AFTER = "1"  # seconds


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "failures/expired.html", _typed(request), status=403)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return render(request, "403.html", _typed(request), status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return render(request, "404.html", _typed(request), status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    """Uses no database, which may be what failed."""
    is_disk_full = any(code_of(cause) in _DISK_FULL for cause in causes_of(sys.exception()))
    response = render(request, "failures/error.html", {"is_disk_full": is_disk_full, **_typed(request)}, status=500)
    response["Korttikerho-Failure"] = "disk-full" if is_disk_full else "fault"  # for scripts, which show no page
    return response


def busy(request: HttpRequest) -> HttpResponse:
    response = render(request, "failures/busy.html", _typed(request), status=503)
    response["Korttikerho-Failure"], response["Cache-Control"] = "busy", "no-store"
    response["Refresh" if request.method == "GET" else "Retry-After"] = _RETRY_AFTER
    return response


def can_be_repeated(request: HttpRequest) -> bool:
    """By a script of ours, or from what an error page hands back."""
    is_kept = request.method != "POST" or "HX-Request" in request.headers
    return is_kept or (_may_hand_back(request) and not request.FILES)


def _may_hand_back(request: HttpRequest) -> bool:
    """Only a form on our own page: another site's must not be one press away from being accepted."""
    sender = urlsplit(request.headers.get("Origin") or request.headers.get("Referer") or "").netloc
    return sender == request.get_host() and not any("password" in name for name in request.POST)


def _typed(request: HttpRequest) -> dict[str, object]:
    if request.method != "POST" or not _may_hand_back(request):
        return {}
    fields = [(name, value) for name, values in request.POST.lists() for value in values if name != _NOT_TYPED[0]]
    written = [value for name, value in fields if name not in _NOT_TYPED and value.strip() and not _is_an_id(value)]
    return {"may_send_again": not request.FILES, "fields": fields, "written": written[:_MOST_SHOWN]}


def _is_an_id(value: str) -> bool:
    return len(value) == 36 and value.count("-") == 4 and " " not in value
