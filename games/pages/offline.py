"""The one page that a phone keeps for when it has no connection. It has names, and nothing else about anyone."""

from django.http import HttpResponse
from django.template.loader import render_to_string

from clubs.access import ClubRequest
from games.access.letters import answer
from games.access.passes import for_tables
from games.deals.sittings.begun_offline import BLANK_ID, blank_sheets
from games.models import HouseRules, Sitting, short_names_of


@for_tables
def offline(request: ClubRequest) -> HttpResponse:
    """A table's phone may go on with its sheets, but begins none."""
    actor = request.actor
    members = list(actor.club.members.playing()) if actor.author else []
    houses = HouseRules.played_by(actor.club) if members else []
    context = {
        "players": list(zip(members, short_names_of(members), strict=True)),
        "games": [(house, _targets(house), list(blank_sheets(request, house))) for house in houses],
        "offers_pairs": any(house.plays_in_pairs for house in houses),
        "blank_id": BLANK_ID,
        "messages": (),  # they are for the next page that someone looks at
    }
    return answer(render_to_string("games/offline/offline.html", context, request))


def _targets(house: HouseRules) -> list[Sitting]:
    targets = house.card_game.match_targets if house.notes_numbers else ()
    return [Sitting(game_key=house.game_key, target=target) for target in (None, *targets)]
