"""What makes the site installable, and lets it open with no connection."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django_htmx.jinja import htmx_script

from clubs.access import open_to_all

_STATIC = Path(__file__).parent / "static"
_KEPT = (".css", ".js", ".svg", ".woff2")


@open_to_all
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"korttikerho/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    about = {"name": "Korttikerho", "id": "/", "start_url": "/", "display": "standalone", "icons": icons}
    colours = {"background_color": "#faf5e9", "theme_color": "#12463a"}
    return JsonResponse(about | colours, content_type="application/manifest+json")


@open_to_all
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    files, version = _files()
    return render(request, "korttikerho/service-worker.js", {"files": files, "version": version}, "text/javascript")


@cache
def _files() -> tuple[list[str], str]:
    """Their addresses, and a digest. A browser takes a service worker whose text has changed for a new version."""
    paths = sorted(path for path in _STATIC.rglob("*") if path.suffix in _KEPT)
    addresses = [static(path.relative_to(_STATIC).as_posix()) for path in paths]
    version = sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
    return [*addresses, *re.findall(r'src="([^"]+)"', htmx_script())], version
