"""Finding the championship that an address names, and deciding about it on what was seen."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.access.actor import View
from clubs.editing import edits
from games.access.records import evening_of
from games.championships.fingerprint import fingerprint
from games.championships.selection import next_cut
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship


def of_championship(view: Callable[[ClubRequest, Championship], HttpResponse]) -> View:
    """Goes under the access decorator. The address is an evening's."""

    @wraps(view)
    def found(request: ClubRequest, public_id: UUID) -> HttpResponse:
        evening = evening_of(request.actor, public_id)
        championship = Championship.of(evening)
        return view(request, championship) if championship else redirect(request.actor.club)

    return found


def decision(decide: Callable[[ClubRequest, ChampionshipResults], HttpResponse | None]) -> View:
    """An organiser's press, which names what she saw. It leads back to the championship by default."""

    @wraps(decide)
    def on_what_was_seen(request: ClubRequest, championship: Championship) -> HttpResponse:
        results = ChampionshipResults(championship)
        if request.POST.get("seen") == fingerprint(results, next_cut(results, request.POST.get("size", ""))):
            return decide(request, results) or redirect(championship)
        messages.info(request, _("The page was out of date, so that press changed nothing. This is how things stand."))
        return redirect(championship)

    return for_organisers(require_POST(edits(of_championship(on_what_was_seen))))
