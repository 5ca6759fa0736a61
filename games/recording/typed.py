"""Recording a result: pick the game, tap the players, enter the outcome."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_scorers
from clubs.forms import posted
from games import store
from games.fields import read_date
from games.recording.new_game import NewGameForm, tell_already_made
from games.recording.outcome_entry import OutcomeEntry
from games.recording.players import GuestForm, PlayersForm, picks_as_query


def pick(request: ClubRequest, template: str, next_view: str) -> HttpResponse:
    """Ask for the game and the players, and lead on to `next_view` with them in the address."""
    club, picks = request.club, picks_as_query(posted(request) or request.GET)
    adds_guest = "add-guest" in request.POST or bool(request.POST.get("guest"))
    guest_form = GuestForm(club, request.POST if adds_guest else None)
    if guest_form.is_valid():
        return redirect(f"{request.path}?{picks_as_query(request.POST, guest_form.save())}#players")
    form = PlayersForm(club, QueryDict(picks), bound=request.method == "POST" and not adds_guest)
    if form.is_valid():
        return redirect(f"{reverse(next_view, args=[club.slug])}?{picks}")
    return render(request, template, {"form": form, "guest_form": guest_form})


@for_scorers
def pick_players(request: ClubRequest) -> HttpResponse:
    return pick(request, "games/pick_players.html", "games:record-result")


@for_scorers
def record_result(request: ClubRequest) -> HttpResponse:
    club = request.club
    picked = PlayersForm(club, request.GET, bound=True)
    if not picked.is_valid():
        return render(request, "games/pick_players.html", {"form": picked, "guest_form": GuestForm(club, None)})
    setup = picked.house.setup(len(picked.members))
    entry = OutcomeEntry(request, setup, [member.name for member in picked.members], picked.house.way)
    if request.htmx:
        return entry.preview()
    details = NewGameForm(club, posted(request), read_date(request.GET.get("date", ""), club.today()))
    if entry.form.is_valid() and details.is_valid():
        with transaction.atomic():
            if game := details.already_made():
                return tell_already_made(request, game)
            sitting = store.add_sitting(details.evening(), setup.game, picked.members)
            game = store.add_game(sitting, sitting.evening, setup, request_token=details.cleaned_data["token"])
            entry.save(game)
        messages.success(request, _("The result is saved."))
        return redirect(game)
    return render(request, "games/record_result.html", {"entry": entry, "details": details})
