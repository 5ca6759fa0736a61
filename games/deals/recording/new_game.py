"""What every form that makes a game asks, and making it only once."""

from datetime import date
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from clubs.models import Club
from games import store
from games.fields import PlayedOnField
from games.models import Evening, Game, Result
from games.tokens import TokenForm


class NewGameForm(TokenForm[Game]):
    def __init__(self, club: Club, data: Any, day: date | None = None) -> None:
        super().__init__(data)
        self.club = club
        self.fields["date"] = PlayedOnField(club, day)

    def evening(self) -> Evening:
        return store.evening_on(self.club, self.cleaned_data["date"])

    def made_by(self, token: UUID) -> Game | None:
        return game_made_by(self.club, token)


def game_made_by(club: Club, token: UUID) -> Game | None:
    """Or finished by it."""
    games = Game.objects.of(club)
    finished = Result.objects.filter(request_token=token).values("game")
    return games.filter(request_token=token).first() or games.filter(pk__in=finished).first()


def tell_already_made(request: ClubRequest, game: Game) -> HttpResponse:
    messages.info(request, _("This form had been sent already, and was not saved again. Here is what it saved."))
    return redirect(game)


def still_to_come(evening: Evening) -> str:
    return _("%(evening)s is still to come. If it is held today, change its date first.") % {"evening": evening}


def token_in_address(request: ClubRequest) -> UUID | None:
    try:
        return UUID(request.GET.get("form", ""))
    except ValueError:
        return None
