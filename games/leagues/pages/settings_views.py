"""Setting a league up, adding another and removing it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import posted
from games.leagues.history import History, histories, history_of
from games.leagues.pages.settings_form import LeagueForm
from games.leagues.stored_totals import forget_unused
from games.models import League


@for_organisers
@edits
def settings(request: ClubRequest, key: str) -> HttpResponse:
    return _edit(request, history_of(request.actor.club, key))


@for_organisers
@edits
def another(request: ClubRequest, key: str) -> HttpResponse:
    house = history_of(request.actor.club, key).house
    return _edit(request, History(League(club=request.actor.club, game_key=house.game_key), house))


@for_organisers
@require_POST
def remove(request: ClubRequest, key: str) -> HttpResponse:
    history = history_of(request.actor.club, key)
    if _may_remove(history):
        history.league.delete()
        forget_unused(request.actor.club)
        messages.success(request, _("The league is removed. Its games remain."))
    return redirect("games:league", request.actor.club.slug, history.league.game_key)


def _edit(request: ClubRequest, history: History) -> HttpResponse:
    form, league = LeagueForm(history, posted(request)), history.league
    if form.is_valid():
        taken = {
            other.league.name.casefold()
            for key, other in histories(request.actor.club).items()
            if key != league.key and other.league.name and other.house.game_key == league.game_key
        }
        if form.cleaned_data.get("name", "").casefold() not in taken:
            league = form.save()
            forget_unused(request.actor.club)
            messages.success(request, _("The changes are saved."))
            return redirect(league)
        form.add_error("name", _("There is already a league of this name."))
    context = {"form": form, "league": league, "may_remove": league.pk and _may_remove(history)}
    return render(request, "games/leagues/settings.html", context)


def _may_remove(history: History) -> bool:
    """Only if nothing would be lost that the games cannot give back."""
    return not (history.league.is_main or history.closed or history.adjustments)
