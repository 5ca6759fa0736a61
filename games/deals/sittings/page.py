"""A score sheet's page, and the deals that its script sends."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from clubs.access import Actor, ClubRequest
from clubs.editing import edits
from clubs.forms import posted
from games.access.letters import answer
from games.access.passes import for_late_tables, for_tables_and_readers, pass_of
from games.access.records import sitting_of
from games.access.watching import is_unchanged
from games.deals.late.seen import Seen
from games.deals.sittings.dealing import begin_deal, overtaken
from games.deals.sittings.forms import DealDetailsForm, DealForm
from games.deals.sittings.letters import DealLetter
from games.deals.sittings.next_row import NextRow
from games.deals.sittings.receiving import receive
from games.deals.sittings.sheet import ScoreSheet
from games.models import Sitting
from games.wording import tell
from scoring.findings import BadSetupError

_PAGE = "games/sittings/sitting.html"


@for_tables_and_readers
@edits
def sitting(request: ClubRequest, public_id: UUID) -> HttpResponse:
    """A post begins a deal that takes a screen of its own."""
    found = sitting_of(request.actor, public_id)
    if is_unchanged(request, found.evening):
        return answer(status=204)
    if request.htmx and request.method == "GET":
        return answer(screen_of(request, found))
    context = sheet_context(request.actor, found, request.GET, posted(request))
    if context["form"] and context["form"].is_valid():
        return begin_deal(request, found, context["form"])
    if request.method == "POST" and not context["form"]:
        return overtaken(request, context["sheet"])
    return render(request, _PAGE, context)


@for_late_tables
@require_POST
def deals(request: ClubRequest, public_id: UUID) -> HttpResponse:
    status, note = receive(request.actor, public_id, DealLetter(request))
    with suppress(Http404):  # the table may be gone, or out of this phone's reach
        return answer(screen_of(request, sitting_of(request.actor, public_id)), status, note)
    return answer("", status, note)


def screen_of(request: ClubRequest, found: Sitting) -> str:
    return render_to_string(f"{_PAGE}#screen", sheet_context(request.actor, found, request.GET), request)


def sheet_context(actor: Actor, found: Sitting, wishes: Any, data: Any = None) -> dict[str, Any]:
    """The address may wish for a `way`, and for the first `dealer`."""
    sheet = ScoreSheet(found)
    context = {"sheet": sheet, "sitting": found, "form": None, "deals": sheet.deals}
    if actor.is_reader:
        return context
    seats = {str(seat): seat for seat in range(len(found.members))}
    dealer = sheet.next_dealer if sheet.deals_made else seats.get(wishes.get("dealer"), sheet.next_dealer)
    try:
        row = NextRow(sheet, sheet.next_setup(dealer), wishes.get("way"))
    except BadSetupError as error:
        return context | {"bad_setup": tell(error.finding)}
    form = DealForm(row.setup, found.short_names, sheet.usual_way, data, dealer=dealer, deals_made=sheet.deals_made)
    return context | {
        "row": row,
        "dealing": form,
        "form": form if sheet.takes_deals and (form.is_bound or not found.is_abandoned) else None,
        "dealer": dealer,
        "details": DealDetailsForm(sheet, sheet.evening_for(actor), None),
        "seen": Seen.of(found, row.setup.rules).signed if found.pk else "",
        "mendable": row.mendable(actor),
        "is_left_behind": pass_of(actor) and (found.round or 0) < found.evening.round,
    }
