"""Saving the games as a spreadsheet, from the Games page."""

from datetime import date
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest, for_organisers
from clubs.files.downloads import download
from clubs.models import Club
from games.fields import DatesForm
from games.imports.exporting import exported, rows_between
from games.leagues.history import histories
from scoring.registry import GAMES


class ExportForm(DatesForm):
    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(club, data, needs_first=False)
        played = {history.league.game_key: history.league.card_game.name for history in histories(club).values()}
        self.fields["game"] = forms.ChoiceField(
            label=_("Which game?"),
            choices=list(played.items()),
            widget=forms.RadioSelect,
            initial=next(iter(played), None),
            error_messages={"required": _("Answer this too.")},
        )
        self.order_fields(["game"])


@for_organisers
def export_results(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    form = ExportForm(club, request.GET if "format" in request.GET else None)
    if not form.is_valid():
        return render(request, "games/imports/export.html", {"form": form})
    key, first, last = (form.cleaned_data[name] for name in ("game", "first", "last"))
    rows = rows_between(club, GAMES[key], first or date.min, last or date.max)
    if not rows and "asks" in request.GET:  # the page sends it; a program gets its headings
        form.add_error(None, _("There are no games on these days, so no file was saved."))
        return render(request, "games/imports/export.html", {"form": form})
    suffix = "csv" if request.GET["format"] == "csv" else "xlsx"
    name = "_".join(str(part) for part in (club.slug, key, first, last) if part)
    return download(f"{name}.{suffix}", exported(rows, GAMES[key], suffix))
