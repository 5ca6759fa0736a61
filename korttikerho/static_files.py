"""Styles and scripts are compressed as they are sent, since there is no collecting step to do it in."""

from typing import Any

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        # Compressing marks a file's tag as weak, and WhiteNoise would not know it again.
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        response: HttpResponseBase = WhiteNoiseMiddleware.serve(static_file, request)
        if response.status_code == 200 and request.path.endswith((".css", ".js")):
            return GZipMiddleware(lambda _: response).process_response(request, response)
        return response
