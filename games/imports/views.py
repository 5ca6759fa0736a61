"""Choosing a file of results, its preview, and undoing it."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Max, Min
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.files.errors import UnreadableFileError
from clubs.files.forms import SourceForm
from clubs.forms import posted
from games.display.score_lines import ScoreLines
from games.imports import saving
from games.imports.columns import Column
from games.imports.deals import Deal, players_of, read_deals
from games.imports.known import sift
from games.imports.lines import ResultsFile
from games.imports.matching import Members, NamesForm, match_names, resolve
from games.models import Adjustment, HouseRules, ResultImport
from scoring.registry import GAMES

_GAMES_SHOWN = 3
_BAD_ROWS_SHOWN = 30


class ResultsForm(SourceForm):
    game = forms.ChoiceField(
        label=_("Which game?"),
        choices=[(key, card_game.name) for key, card_game in GAMES.items()],
        widget=forms.RadioSelect,
        error_messages={"required": _("Answer this too.")},
    )


@for_organisers
def import_results(request: ClubRequest) -> HttpResponse:
    played = HouseRules.played_by(request.actor.club)
    form = ResultsForm(posted(request), request.FILES or None)
    form.initial["game"] = request.GET.get("game") or (played[0].game_key if len(played) == 1 else None)
    if form.is_valid():
        try:
            packed = form.cleaned_data["packed"]
            file = ResultsFile.unpacked(packed) if packed else ResultsFile.open(form.source())
            return _preview(request, file, HouseRules.of(request.actor.club)[form.cleaned_data["game"]])
        except UnreadableFileError as error:
            form.add_error(None, str(error))
    earlier = ResultImport.objects.filter(club=request.actor.club).annotate(
        count=Count("games"), first=Min("games__evening__date"), last=Max("games__evening__date")
    )
    context = {
        "form": form,
        "earlier": [(GAMES[own.game_key], own) for own in earlier.order_by("-pk")],
        "houses": played,
    }
    return render(request, "games/imports/choose.html", context)


@for_organisers
@require_POST
@transaction.atomic
def undo(request: ClubRequest, public_id: UUID) -> HttpResponse:
    request.actor.club.lock()
    reopened = saving.undo(get_object_or_404(ResultImport, club=request.actor.club, public_id=public_id))
    messages.success(request, gettext("The import is undone, and its games are gone."))
    if reopened:
        message = ngettext(
            "%(seasons)s has no games left, so it is open again and has no champion.",
            "%(seasons)s have no games left, so they are open again and have no champions.",
            len(reopened),
        )
        messages.warning(request, message % {"seasons": ", ".join(reopened)})
    return redirect("games:import-results", request.actor.club.slug)


def _preview(request: ClubRequest, file: ResultsFile, house: HouseRules) -> HttpResponse:
    club, may_be_stopped = request.actor.club, "stopped" in request.POST
    may_be_cards = (
        house.card_game.counts_cards_left and Column.POINTS in file.columns and Column.CARDS_LEFT not in file.columns
    )
    if may_be_cards and "as-cards" in request.POST:
        file = replace(file, columns=[Column.CARDS_LEFT if own is Column.POINTS else own for own in file.columns])
    reading = read_deals(file, house, club.calendar_date(), may_be_stopped=may_be_stopped)
    context: dict[str, Any] = {"house": house, "packed": file.packed(), "may_be_stopped": may_be_stopped}
    if reading.bad_rows:
        context |= {
            "bad_rows": reading.bad_rows[:_BAD_ROWS_SHOWN],
            "more": max(len(reading.bad_rows) - _BAD_ROWS_SHOWN, 0),
            "lacks_a_winner": reading.lacks_a_winner,
            "may_be_cards": may_be_cards and "as-cards" not in request.POST,
        }
        return render(request, "games/imports/refused.html", context)
    matches = match_names(club.members.all(), (deal.players for deal in reading.deals))
    sifted = sift(club, reading.deals, resolve(club, matches, "", {}))
    deals = sifted.new
    names = NamesForm(club, matches, players_of(deals), request.POST if "save" in request.POST else None)
    if deals and names.is_valid():
        if not (twice := next(saving.seated_twice(deals, members := names.members()), None)):
            return _save(request, reading.deals, members)
        names.add_error(None, str(twice))
    context |= {
        "names": names,
        "deals": deals,
        "sifted": sifted,
        "notice": file.notice,
        "first_games": [
            (deal.day, ScoreLines.computed(house.card_game, deal.players, deal.outcome))
            for deal in deals[:_GAMES_SHOWN]
        ],
        "has_opening": Adjustment.objects.filter(
            league__club=club, league__game_key=house.game_key, is_opening=True, date__lte=reading.deals[-1].day
        ).exists(),
    }
    return render(request, "games/imports/preview.html", context)


@transaction.atomic
def _save(request: ClubRequest, deals: list[Deal], members: Members) -> HttpResponse:
    request.actor.club.lock()
    sifted = sift(request.actor.club, deals, members)  # again: with the names answered, and in case it was sent twice
    if sifted.new:
        saving.save(request.actor.club, sifted.new, members, request.actor.author)
    message = ngettext("%(count)s game is added.", "%(count)s games are added.", len(sifted.new))
    messages.success(request, message % {"count": len(sifted.new)})
    for row in sifted.mended[:_GAMES_SHOWN]:
        messages.warning(request, str(row))
    return redirect("games:league", request.actor.club.slug, deals[0].setup.game.key)
