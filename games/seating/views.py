from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.forms import posted
from clubs.models import Member
from games.access import evening_of
from games.evenings import attendance
from games.evenings.check_in import members_by_id
from games.evenings.progress import Progress
from games.models import Attendance, Evening, FixedTable, HouseRules, Pairing
from games.phones.passes import evening_open_to_phones
from games.seating.by_hand import CannotSeatError, Round
from games.seating.draw import draw, unmet_wishes
from games.seating.forms import DrawForm, FixedTableForm, PairingForm
from scoring.registry import GAMES


@for_organisers
@transaction.atomic
def draw_round(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """The round is in the address, so a second press cannot draw a second round."""
    request.club.lock()
    evening = evening_of(request, public_id)
    if ticked := request.POST.getlist("present"):  # ticks whose own requests may still be on their way
        attendance.check_in(evening, members_by_id(request.club, ticked))
    progress, houses = Progress(evening), HouseRules.played_by(request.club)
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
    evening.touch(round=evening.round if is_plan_only else number, game_key=game)
    if method == "hand":
        evening.sittings.filter(round__gte=number).delete()
        return redirect("games:seating", request.club.slug, evening.public_id, number)
    draw(evening, number, form.cleaned_data["rounds"] or 1, game, by_standing=method == "standing")
    for warning in _unmet(evening, number):
        messages.warning(request, warning)
    return redirect(evening)


def _unmet(evening: Evening, first_round: int) -> list[str]:
    return [
        _("This seating wish is not met: %(names)s")
        % {"names": wish.member if isinstance(wish, FixedTable) else f"{wish.one}, {wish.other}"}
        for wish in unmet_wishes(evening, first_round)
    ]


@for_organisers
@require_POST
def begin_round(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """For a round that was planned ahead, and for going back to the one before."""
    evening = evening_of(request, public_id)
    if evening.sittings.filter(round=number).exists():
        evening.touch(round=number)
    return redirect(evening)


@for_organisers
def seating(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """The first tap chooses a player; the second names another player, or a table."""
    evening = evening_of(request, public_id)
    if not 0 < number <= max(evening.round, evening.sittings.count()):
        raise Http404
    refusal = ""
    if request.method == "POST":
        try:
            _rearrange(request, evening, number)
            return redirect(evening if "back" in request.POST else request.path)
        except CannotSeatError as error:
            refusal = str(error)
    progress = Progress(evening)
    round_ = Round(progress, number)
    chosen = next(iter(members_by_id(request.club, request.GET.getlist("chosen"))), None)
    context = {
        "evening": evening,
        "progress": progress,
        "number": number,
        "round": round_,
        "refusal": refusal,
        "unmet": _unmet(evening, number),
        "chosen": chosen,
        "chosen_at": chosen and round_.table_of(chosen),
        "houses": HouseRules.played_by(request.club),
    }
    return render(request, "games/seating/by_hand.html", context)


@transaction.atomic
def _rearrange(request: ClubRequest, evening: Evening, number: int) -> None:
    request.club.lock()
    round_, data = Round(Progress(evening), number), request.POST
    player: Member | None = next(iter(members_by_id(request.club, data.getlist("player"))), None)
    at = round_.table_of(player) if player else None
    # After a first press the player is no longer where this page saw them, so a second does not swap them back.
    if not player or data.get("at", "") != (str(at.sitting.public_id) if at else ""):
        return
    if others := members_by_id(request.club, data.getlist("swap")):
        round_.swap(player, others[0])
    elif "table" in data:
        round_.move(player, data["table"])
    elif data.get("new-table") in GAMES:
        round_.open_table(player, GAMES[data["new-table"]])
    else:
        round_.stand_up(player)
        if "sits-out" in data:
            evening.attendances.filter(member=player).update(plays=Attendance.SITS_OUT)
            evening.touch()


@for_organisers
def wishes(request: ClubRequest) -> HttpResponse:
    club, data = request.club, request.POST
    fixed, pairings = FixedTable.objects.filter(member__club=club), Pairing.objects.filter(one__club=club)
    fixed_form = FixedTableForm(club, data if "fixed" in data else None)
    pairing_form = PairingForm(club, data if "pairing" in data else None)
    for wish in (*fixed, *pairings):
        if data.get("remove") == str(wish.public_id):
            wish.delete()
            return redirect(request.path)
    for form in (fixed_form, pairing_form):
        if form.is_valid():
            form.save()
            messages.success(request, _("The wish is saved. It applies from the next draw on."))
            return redirect(request.path)
    context = {"fixed": fixed, "pairings": pairings, "fixed_form": fixed_form, "pairing_form": pairing_form}
    return render(request, "games/seating/wishes.html", {**context, "open_evening": evening_open_to_phones(club)})
