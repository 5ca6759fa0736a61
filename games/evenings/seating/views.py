"""Drawing a round, and beginning one that was planned."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.forms import posted
from games.access.records import evening_of
from games.evenings.check_in import save_ticks_on_their_way
from games.evenings.progress import Progress
from games.evenings.seating.draw import draw
from games.evenings.seating.forms import DrawForm
from games.evenings.seating.wishes import unmet_wishes
from games.models import Attendance, Evening, HouseRules


@for_organisers
@transaction.atomic
def draw_round(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """The round is in the address, so a second press cannot draw a second round."""
    request.actor.club.lock()
    evening = evening_of(request.actor, public_id)
    save_ticks_on_their_way(evening, request.POST)
    progress, houses = Progress(evening), HouseRules.played_by(request.actor.club)
    later = [state for state in progress.tables if (state.sitting.round or 0) >= number]
    if number not in range(max(1, evening.round), evening.round + 2) or any(state.games for state in later):
        messages.warning(
            request, _("That round has begun, so it cannot be drawn again. Its tables can still be changed.")
        )
        return redirect(evening)
    if later and request.method == "POST" and "again" not in request.POST:
        return redirect(evening)
    initial = {"game": evening.game_key or houses[0].game_key, "rounds": len({own.sitting.round for own in later}) or 1}
    form = DrawForm(houses, [own for own in progress.attendances if not own.has_left], posted(request), initial)
    if not form.is_valid():
        return render(
            request, "games/seating/draw.html", {"evening": evening, "number": number, "form": form, "later": later}
        )
    form.save_choices()
    return _draw(request, evening, number, form)


def _draw(request: ClubRequest, evening: Evening, number: int, form: DrawForm) -> HttpResponse:
    method, game = form.cleaned_data["method"], form.cleaned_data["game"]
    if evening.attendances.filter(has_left=False).exclude(plays=Attendance.SITS_OUT).count() < 2:
        messages.warning(request, _("A table takes at least two players. Tick who is here first."))
        return redirect(evening)
    # Drawing a tournament's later rounds again does not begin the next one.
    is_plan_only = number > evening.round > 0 and evening.sittings.filter(round=number).exists()
    evening.update(round=evening.round if is_plan_only else number, game_key=game)
    if method == "hand":
        evening.sittings.filter(round__gte=number).delete()
        return redirect("games:seating", request.actor.club.slug, evening.public_id, number)
    draw(evening, number, form.cleaned_data["rounds"] or 1, game, by_standing=method == "standing")
    for warning in unmet_wishes(evening, number):
        messages.warning(request, warning)
    return redirect(evening)


@for_organisers
@require_POST
def begin_round(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """For a round that was planned ahead."""
    evening = evening_of(request.actor, public_id)
    if number > evening.round and evening.sittings.filter(round=number).exists():
        evening.update(round=number)
    return redirect(evening)
