"""Pages that keep themselves up to date ask with the revision they show, and usually hear nothing."""

from django.http import HttpResponse

from clubs.access import ClubRequest
from games.models import Evening


def is_unchanged(request: ClubRequest, evening: Evening) -> bool:
    return bool(request.htmx) and request.GET.get("seen") == str(evening.revision)


def nothing_new() -> HttpResponse:
    return HttpResponse(status=204)
