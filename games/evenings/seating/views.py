"""Drawing a round, and beginning one that was planned."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import posted
from games.access.records import evening_of
from games.evenings.check_in import save_ticks_on_their_way
from games.evenings.progress import Progress
from games.evenings.seating.draw import draw, players_by_game, seat
from games.evenings.seating.forms import DrawForm
from games.evenings.seating.pairs import pair_shortfalls
from games.evenings.seating.ranks import Method
from games.evenings.seating.shortfalls import shortfalls
from games.evenings.seating.wishes import unmet_wishes
from games.models import Championship, Evening, HouseRules, Sitting


@for_organisers
def draw_round(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """The round is in the address, so a second press cannot draw a second round."""
    with transaction.atomic():
        request.actor.club.lock()
        evening = evening_of(request.actor, public_id)
        save_ticks_on_their_way(request, evening)
        if _has_begun(evening, number):
            return _too_late(request, evening)
        later, houses = _from_round(evening, number), HouseRules.played_by(request.actor.club)
        if later and request.method == "POST" and "again" not in request.POST:
            return redirect(evening)
        initial = {
            "game": evening.game_key or houses[0].game_key,
            "rounds": len({sitting.round for sitting in later}) or 1,
        }
        if championship := Championship.of(evening):
            houses = [HouseRules.of(request.actor.club)[championship.game_key]]
            initial |= _as_planned(championship, number)
        here = [attendance for attendance in Progress(evening).attendances if not attendance.has_left]
        if (form := DrawForm(evening, houses, here, posted(request), initial)).is_valid():
            form.save_choices()
    if form.is_valid():
        return _draw(request, evening, number, form, later)
    context = {"evening": evening, "number": number, "form": form, "later": later}
    return render(request, "games/seating/draw.html", context)


def _draw(request: ClubRequest, evening: Evening, number: int, form: DrawForm, replaced: set[Sitting]) -> HttpResponse:
    """Planned with no lock held, and afresh if someone came or went meanwhile."""
    method, game, rounds = form.chosen_method, form.cleaned_data["game"], form.cleaned_data["rounds"]
    if evening.name and method is Method.MIX:  # a championship's page leaves the number to its plan
        rounds = rounds or form.initial["rounds"]
    while True:
        groups = players_by_game(evening, game)
        if sum(map(len, groups.values())) < 2:
            messages.warning(request, _("A table takes at least two players. Tick who is here first."))
            return redirect(evening)
        drawn = [] if method is Method.HAND else draw(evening, groups, number, rounds or 1, method)
        with transaction.atomic():
            request.actor.club.lock()
            evening = evening_of(request.actor, evening.public_id)
            if _has_begun(evening, number):
                return _too_late(request, evening)
            if _from_round(evening, number) != replaced:  # by a second press, which was quicker
                return redirect(evening)
            if players_by_game(evening, game) == groups:
                # Drawing a tournament's later rounds again does not begin the next one.
                is_plan_only = number > evening.round > 0 and any(sitting.round == number for sitting in replaced)
                evening.update(round=evening.round if is_plan_only else number, game_key=game)
                evening.sittings.filter(round__gte=number).delete()
                seat(drawn)
                break
    if method is Method.HAND:
        return redirect("games:seating", request.actor.club.slug, evening.public_id, number)
    for warning in (
        *unmet_wishes(evening, number),
        *shortfalls(evening, number, method),
        *pair_shortfalls(evening, number),
    ):
        messages.warning(request, warning)
    return redirect(evening)


def _as_planned(championship: Championship, number: int) -> dict[str, object]:
    is_ahead = championship.draw == Championship.Draw.AHEAD
    rounds = max(1, championship.rounds - number + 1) if is_ahead else 1
    return {
        "game": championship.game_key,
        "method": Method.MIX.value if is_ahead else championship.draw,
        "rounds": rounds,
    }


def _from_round(evening: Evening, number: int) -> set[Sitting]:
    return set(evening.sittings.filter(round__gte=number))


def _has_begun(evening: Evening, number: int) -> bool:
    has_games = evening.sittings.filter(round__gte=number, games__isnull=False).exists()
    return has_games or _is_past_qualifying(evening) or number not in range(max(1, evening.round), evening.round + 2)


def _is_past_qualifying(evening: Evening) -> bool:
    championship = Championship.of(evening)
    return championship is not None and (bool(championship.closed_at) or championship.stages.exists())


def _too_late(request: ClubRequest, evening: Evening) -> HttpResponse:
    if _is_past_qualifying(evening):
        message = _("The qualifying rounds are over, so no more tables are drawn.")
    else:
        message = _("That round has begun, so it cannot be drawn again. Its tables can still be changed.")
    messages.warning(request, message)
    return redirect(evening)


@for_organisers
@require_POST
@edits
def begin_round(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """For a round that was planned ahead."""
    evening = evening_of(request.actor, public_id)
    if number > evening.round and evening.sittings.filter(round=number).exists():
        evening.update(round=number)
    return redirect(evening)
