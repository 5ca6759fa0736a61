from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import posted
from clubs.members.contact_people import contact_people
from games.access.passes import for_tables_and_readers, pass_of
from games.display.rules import chapters_of
from games.evenings.progress import Progress
from games.house_rules.forms import HouseRulesForm, SetUpForm
from games.models import HouseRules, knows_pairs


@for_organisers
@edits
def set_up(request: ClubRequest) -> HttpResponse:
    houses = HouseRules.of(request.actor.club)
    is_first_time = not any(house.pk for house in houses.values())
    played = [house for house in houses.values() if house.is_played]
    form = SetUpForm(request.actor.club, houses, posted(request))
    if form.is_valid():
        form.save()
        messages.success(request, _("The settings are saved."))
        return (
            redirect(request.actor.club)
            if request.actor.club.members.exists()
            else redirect("clubs:members", request.actor.club.slug)
        )
    context = {"form": form, "is_first_time": is_first_time, "played": played}
    return render(request, "games/set_up.html", context | {"knows_pairs": knows_pairs(request.actor.club)})


@for_organisers
@edits
def house_rules(request: ClubRequest, game_key: str) -> HttpResponse:
    house = HouseRules.of(request.actor.club).get(game_key)
    if not house:
        raise Http404
    form = HouseRulesForm(house, posted(request))
    if form.is_valid():
        noted_numbers = house.notes_numbers
        form.save()
        if noted_numbers and not house.notes_numbers:
            messages.warning(request, _("These rules give no points, so the league table is now ranked by wins."))
        messages.success(request, _("The house rules are saved. Games already recorded keep their own."))
        return redirect("games:set-up", request.actor.club.slug)
    return render(request, "games/house_rules.html", {"form": form, "house": house})


@for_tables_and_readers
def rulebook(request: ClubRequest, game_key: str = "") -> HttpResponse:
    houses = HouseRules.of(request.actor.club)
    played = [house for house in houses.values() if house.is_played]
    if not (house := houses.get(game_key or _game_at_table(request) or played[0].game_key)):
        raise Http404
    context = {
        "house": house,
        "houses": played,
        "chapters": chapters_of(house),
        "contacts": contact_people(request.actor.club),
    }
    return render(request, "games/rulebook.html", context)


def _game_at_table(request: ClubRequest) -> str | None:
    table = pass_of(request.actor)
    sittings = Progress(table.evening, table.number).so_far if table else []
    return sittings[-1].sitting.game_key if sittings else None
