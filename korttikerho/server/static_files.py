"""Styles and scripts are compressed as they are sent, since there is no collecting step to do it in."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        # Compressing marks a file's tag as weak, and WhiteNoise would not know it again.
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        streamed = WhiteNoiseMiddleware.serve(static_file, request)
        if (request.method, streamed.status_code) != ("GET", 200) or not request.path.endswith((".css", ".js")):
            return streamed  # type: ignore[no-any-return]
        # Whole, since a stream of unknown length would end the connection.
        with streamed.file_to_stream as file:
            whole = HttpResponse(file.read(), headers=streamed.headers)
        return GZipMiddleware(lambda _: whole).process_response(request, whole)
