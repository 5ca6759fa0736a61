from uuid import UUID

from django.http import HttpResponse
from django.template.loader import render_to_string

from clubs.access import ClubRequest, for_scorers
from games.access.records import evening_of
from games.access.watching import SharedDrawing, is_unchanged, nothing_new
from games.evenings.hall.screen_pages import Screen, ScreenView


@for_scorers
def big_screen(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    if is_unchanged(request, found):
        return nothing_new()
    view = next((view for view in ScreenView if view == request.GET.get("show")), None)

    def drawn(part: str = "") -> str:
        screen = Screen(found, view)
        context = {"evening": found, "screen": screen, "progress": screen.progress}
        return render_to_string(f"games/hall/screen.html{part}", context, request)

    if not request.htmx:
        return HttpResponse(drawn())
    drawing = SharedDrawing(found, f"{'organiser' if request.actor.is_organiser else 'scorer'}:{view}")
    return HttpResponse(drawing.get() or drawing.share(drawn("#live")))
