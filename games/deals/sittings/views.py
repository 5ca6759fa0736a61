"""Sitting down at a table, and a deal that is entered on a page of its own."""

from uuid import UUID, uuid4

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_scorers
from clubs.editing import edits
from clubs.forms import posted
from games import store
from games.access.passes import for_tables, pass_of
from games.access.records import sitting_of
from games.deals.recording.drawn_tables import sitting_for
from games.deals.recording.new_game import token_in_address
from games.deals.recording.new_table import chosen_table
from games.deals.recording.outcome_entry import OutcomeEntry, edits_or_previews
from games.deals.recording.players import GuestForm, PlayersForm, pick
from games.deals.recording.twins import warn_of_twins
from games.deals.sittings.dealing import begin_deal
from games.deals.sittings.forms import DealDetailsForm, NewSittingForm
from games.deals.sittings.sheet import ScoreSheet
from games.display.summaries import summaries
from games.models import Game
from games.wording import tell
from scoring.cardgame import Setup
from scoring.findings import BadSetupError

_PICKER = "games/sittings/pick_players.html"


@for_scorers
def pick_players(request: ClubRequest) -> HttpResponse:
    return pick(request, _PICKER, "games:start-sitting")


@for_scorers
@edits
def start(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    picked = PlayersForm(club, request.GET, bound=True)
    if not picked.is_valid():
        return render(request, _PICKER, {"form": picked, "guest_form": GuestForm(club, None)})
    if isinstance(table := chosen_table(request, picked), HttpResponse):
        return table
    token, names = token_in_address(request), [str(member) for member in table.members]
    form = NewSittingForm(picked.house, table.setup, names, posted(request), request.GET.get("target", ""))
    if token and request.method == "GET" and (begun := form.made_by(token)):
        if picked.is_of(begun):
            return redirect(begun)  # Back, from a table that has begun
        token = None  # from a picker that Back brought, now with other players
    if form.is_valid():
        if begun := form.already_made(request):
            return begin_deal(request, begun, form)
        if form.is_valid():
            evening, answers = store.evening_on(club, club.today()), form.cleaned_data
            fields = {"target": answers["target"] or None, "request_token": answers["token"]}
            fields |= {"in_pairs": table.in_pairs, "rules": table.rules}
            seat = store.add_sitting if answers["target"] else sitting_for  # a match is no round's game
            return begin_deal(request, seat(evening, form.setup.game, table.members, **fields), form)
    form.initial["token"] = token or uuid4()
    open_games = summaries(Game.objects.of(club).open().filter(sitting__seats__member=picked.members[0]))
    return render(request, "games/sittings/start.html", {"form": form, "house": picked.house, "open": open_games})


@for_tables
@edits_or_previews
def enter_deal(request: ClubRequest, public_id: UUID, number: int, dealer: int) -> HttpResponse:
    """The result of a deal that was not logged. Its `number` in the address keeps two phones from both adding it."""
    sheet = ScoreSheet(sitting_of(request.actor, public_id))
    found = sheet.sitting
    setup = _next_setup(request, sheet, dealer) if dealer < len(found.members) else None
    if not setup:
        return redirect(found)
    entry = OutcomeEntry(request, setup, found.names, sheet.usual_way)
    if request.htmx:
        return entry.preview()
    details = DealDetailsForm(sheet, sheet.evening_for(request.actor), posted(request))
    if entry.form.is_valid() and details.is_valid():
        if details.already_made(request):
            return redirect(found)
        if details.is_valid() and sheet.is_next(number - 1):
            token = details.cleaned_data["token"]
            game = store.add_game(found, details.evening(), setup, dealer=dealer, request_token=token)
            entry.form.save(request.actor, game)
            messages.success(request, _("The result is saved."))
            warn_of_twins(request, [game])
            return redirect("games:table", request.actor.club.slug) if pass_of(request.actor) else redirect(found)
        if details.is_valid():
            message = _("Someone else has just entered a deal at this table. If yours is another one, save again.")
            details.add_error(None, message)
        number = sheet.deals_made + 1
    elif not details.is_bound and not sheet.is_next(number - 1):
        return redirect(found)
    address = reverse("games:enter-deal", args=[request.actor.club.slug, public_id, number, dealer])
    context = {"sheet": sheet, "entry": entry, "details": details, "address": address}
    return render(request, "games/sittings/enter_deal.html", context)


def _next_setup(request: ClubRequest, sheet: ScoreSheet, dealer: int) -> Setup | None:
    try:
        return sheet.next_setup(dealer)
    except BadSetupError as error:
        messages.warning(request, tell(error.finding))
        return None
