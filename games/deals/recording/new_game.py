"""What every form that makes a game asks, and making it only once."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from clubs.models import Club
from games import store
from games.display.summaries import summaries
from games.fields import PlayedOnField, RequestTokenField
from games.models import Evening, Game


class NewGameForm(forms.Form):
    token = RequestTokenField()

    def __init__(self, club: Club, data: Any, day: date | None = None) -> None:
        super().__init__(data)
        self.club = club
        self.fields["date"] = PlayedOnField(club, day)

    def evening(self) -> Evening:
        return store.evening_on(self.club, self.cleaned_data["date"])

    def already_made(self) -> Game | None:
        """The game that an earlier sending of this form made. Call it in the transaction that would make another."""
        self.club.lock()
        return Game.objects.of(self.club).filter(request_token=self.cleaned_data["token"]).first()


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


def warn_of_twins(request: ClubRequest, saved: Sequence[Game]) -> None:
    """The same slip typed in twice. Without numbers, two real games look alike too often to say."""
    same_day = summaries(Game.objects.of(request.actor.club).filter(evening=saved[0].evening).not_voided())
    lines = {own.game: frozenset(own.lines.by_seat) for own in same_day if own.lines.has_scores}
    times = Counter(lines.values())
    for game in saved:
        if game in lines and times[lines[game]] > 1:
            message = _(
                "%(names)s already have exactly this result that day. If it is the same game, void one of them."
            )
            messages.warning(request, message % {"names": ", ".join(game.sitting.names)})
