"""Closing a championship, which fixes its places and crowns its winners."""

from functools import partial

from django.contrib import messages
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from games.championships.access import decision
from games.championships.stages import last_round_begun
from games.evenings.views import evening_closed
from games.leagues.championship_results import ChampionshipResults
from games.models import Entrant, Evening


def crown(results: ChampionshipResults) -> None:
    """Also once more, to take a correction in."""
    championship, evening = results.championship, results.evening
    entrants = [
        Entrant(
            championship=championship,
            member_id=player,
            final_place=results.places_now.get(player),
            team_place=results.team_places_now.get(results.team_of(player)) if player in results.places_now else None,
        )
        for player in results.members
    ]
    Entrant.objects.bulk_create(
        entrants,
        update_conflicts=True,
        unique_fields=["championship", "member"],
        update_fields=["final_place", "team_place"],
    )
    championship.update(closed_at=championship.closed_at or timezone.now())
    last = last_round_begun(championship)
    evening.sittings.filter(round__gt=last).delete()
    evening.update(status=Evening.Status.CLOSED, round=last)


@decision
def close(request: ClubRequest, results: ChampionshipResults) -> None:
    if results.places_now:
        crown(results)
        transaction.on_commit(partial(evening_closed.send_robust, Evening, request=request))
    else:
        messages.warning(request, _("There are no results yet."))


@decision
def reopen(request: ClubRequest, results: ChampionshipResults) -> None:
    evening = results.evening
    results.championship.entrants.update(final_place=None, team_place=None)
    results.championship.update(closed_at=None)
    if not evening.is_past and not Evening.objects.open_in(evening.club).exists():
        evening.update(status=Evening.Status.OPEN)
