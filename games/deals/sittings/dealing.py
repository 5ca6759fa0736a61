"""Beginning a table's next deal, in the way that was chosen for it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from games import store
from games.deals.recording.new_game import still_to_come
from games.deals.sittings.forms import ON_THE_SHEET, DealForm
from games.deals.sittings.sheet import MOVES, ScoreSheet
from games.models import Sitting


def begin_deal(request: ClubRequest, found: Sitting, form: DealForm) -> HttpResponse:
    """Under the club's lock."""
    club, dealer, way = request.actor.club, form.cleaned_data["dealer"], form.cleaned_data["way"]
    sheet = ScoreSheet(found)
    if not sheet.is_next(form.cleaned_data["deals_made"]):
        return overtaken(request, sheet)
    evening = sheet.evening_for(request.actor)
    if evening and evening.is_ahead:
        messages.warning(request, still_to_come(evening))
        return redirect(found)
    if way == ON_THE_SHEET:
        return redirect(f"{found.get_absolute_url()}?dealer={dealer}")
    if way != MOVES:
        address = reverse("games:enter-deal", args=[club.slug, found.public_id, sheet.deals_made + 1, dealer])
        return redirect(address if way == form.usual_way else f"{address}?way={way}")
    game = store.add_game(
        found, evening or store.evening_for_next_deal(found, club.today()), sheet.next_setup(dealer), dealer=dealer
    )
    return redirect("games:play", club.slug, game.public_id)


def overtaken(request: ClubRequest, sheet: ScoreSheet) -> HttpResponse:
    """A second press, or a second phone: join the deal that is already there."""
    if sheet.open_game and not sheet.final and request.POST.get("way") == MOVES:
        return redirect("games:play", request.actor.club.slug, sheet.open_game.public_id)
    messages.warning(
        request, _("That deal had been entered already, so it was not added again. Please check the sheet.")
    )
    return redirect(sheet.sitting)
