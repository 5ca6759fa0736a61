"""Recording a result: pick the game, tap the players, enter the outcome."""

from uuid import uuid4

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_scorers
from clubs.files.dates import typed_day
from clubs.forms import posted
from games import store
from games.deals.recording.drawn_tables import sitting_for
from games.deals.recording.new_game import NewGameForm, tell_already_made, token_in_address
from games.deals.recording.new_table import chosen_table
from games.deals.recording.outcome_entry import OutcomeEntry, edits_or_previews
from games.deals.recording.players import GuestForm, PlayersForm, pick
from games.deals.recording.twins import warn_of_twins
from games.display.summaries import summaries
from games.models import Game


@for_scorers
def pick_players(request: ClubRequest) -> HttpResponse:
    return pick(request, "games/pick_players.html", "games:record-result")


@for_scorers
@edits_or_previews
def record_result(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    picked = PlayersForm(club, request.GET, bound=True)
    if not picked.is_valid():
        return render(request, "games/pick_players.html", {"form": picked, "guest_form": GuestForm(club, None)})
    token = token_in_address(request)
    if request.method == "GET" and token and (game := Game.objects.of(club).filter(request_token=token).first()):
        if picked.is_of(game.sitting):
            return render(request, "games/already_saved.html", {"summary": summaries([game])[0], "new_form": uuid4()})
        token = None  # from a picker that Back brought, now with other players
    if isinstance(table := chosen_table(request, picked), HttpResponse):
        return table
    setup = table.setup
    entry = OutcomeEntry(request, setup, [str(member) for member in table.members], picked.house.way)
    if request.htmx:
        return entry.preview()
    details = NewGameForm(club, posted(request), typed_day(request.GET.get("date", ""), club.today()))
    details.initial["token"] = token or uuid4()
    if entry.form.is_valid() and details.is_valid():
        if game := details.already_made(request):
            return tell_already_made(request, game)
        if details.is_valid():
            sitting = sitting_for(details.evening(), setup.game, table.members, rules=table.rules)
            game = store.add_game(sitting, sitting.evening, setup, request_token=details.cleaned_data["token"])
            entry.form.save(request.actor, game)
            messages.success(request, _("The result is saved."))
            warn_of_twins(request, [game])
            return redirect(game)
    return render(request, "games/record_result.html", {"entry": entry, "details": details})
