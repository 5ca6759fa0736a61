from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import posted
from games.championships.access import of_championship
from games.championships.forms import ChangeChampionshipForm, NewChampionshipForm
from games.models import Championship, Evening, HouseRules, knows_pairs


@for_organisers
@edits
def new(request: ClubRequest) -> HttpResponse:
    houses = HouseRules.played_by(request.actor.club)
    house = next((house for house in houses if house.game_key == request.GET.get("game")), houses[0])
    form = NewChampionshipForm(request.actor.club, house, posted(request))
    if form.is_bound and (made := form.already_made(request)):
        return _to_the_entrants(made)
    if form.is_valid():
        return _to_the_entrants(form.save())
    refuses_pairs = bool(house.card_game.pair_tables) and knows_pairs(request.actor.club)
    context = {"form": form, "houses": houses, "house": house, "refuses_pairs": refuses_pairs}
    return render(request, "games/championships/form.html", context)


def _to_the_entrants(evening: Evening) -> HttpResponse:
    return redirect("games:enter-players", evening.club.slug, evening.public_id)


@for_organisers
@edits
@of_championship
def change(request: ClubRequest, championship: Championship) -> HttpResponse:
    form = ChangeChampionshipForm(championship, posted(request))
    if not form.is_valid():
        return render(request, "games/championships/form.html", {"form": form, "evening": championship.evening})
    form.save()
    messages.success(request, _("The changes are saved."))
    return redirect(championship)
