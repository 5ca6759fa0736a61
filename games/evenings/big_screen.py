from uuid import UUID

from django.http import HttpResponse
from django.template.loader import render_to_string

from clubs.access import ClubRequest, for_scorers
from games.access.records import evening_of
from games.access.watching import SharedDrawing, is_unchanged, nothing_new
from games.evenings.progress import Progress
from games.leagues.table import evening_tables

_LATEST_ON_SCREEN = 4


@for_scorers
def big_screen(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    if is_unchanged(request, found):
        return nothing_new()

    def drawn(part: str = "") -> str:
        progress = Progress(found)
        latest = progress.latest_results[:_LATEST_ON_SCREEN]
        context = {"evening": found, "progress": progress, "latest": latest, "tables": evening_tables(found)}
        return render_to_string(f"games/evenings/screen.html{part}", context, request)

    if not request.htmx:
        return HttpResponse(drawn())
    drawing = SharedDrawing(found, "organiser" if request.actor.is_organiser else "scorer")
    return HttpResponse(drawing.get() or drawing.share(drawn("#live")))
