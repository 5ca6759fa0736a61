"""Pages that keep themselves up to date ask with the revision they show, and usually hear nothing."""

from django.core.cache import cache
from django.http import HttpResponse
from django.utils.translation import get_language

from clubs.access import ClubRequest
from games.models import Evening, Game

_SHARED_FOR = 4  # seconds; every watcher has asked by then


def is_unchanged(request: ClubRequest, watched: Evening | Game) -> bool:
    return bool(request.htmx) and request.GET.get("seen") == str(watched.revision)


def nothing_new() -> HttpResponse:
    return HttpResponse(status=204)


class SharedDrawing:
    """One drawing of a revision for all who watch it. Each drawing their own, they would hold up the room's taps."""

    def __init__(self, watched: Evening | Game, seen_as: str = "") -> None:
        self._key = f"{watched.public_id}:{watched.revision}:{get_language()}:{seen_as}"

    def get(self) -> str | None:
        html: str | None = cache.get(self._key)
        return html

    def share(self, html: str) -> str:
        cache.set(self._key, html, _SHARED_FOR)
        return html
