"""An address for a proxy or a monitor to ask whether all is well."""

from collections.abc import Callable

from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

ADDRESS = "/health/"
APP = "korttikerho"

Handler = Callable[[HttpRequest], HttpResponse]


def health_middleware(get_response: Handler) -> Handler:
    """Ahead of the host and HTTPS checks, since a monitor often asks by plain HTTP and a bare address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != ADDRESS:
            return get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        except (DatabaseError, InterfaceError):
            return JsonResponse({"app": APP, "status": "no-database"}, status=503)
        return JsonResponse({"app": APP, "status": "ok"})

    return middleware
