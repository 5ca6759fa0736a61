"""Choosing a file of results, and undoing it."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Count, Max, Min, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.files.carrying import unpack_table
from clubs.files.errors import UnreadableFileError
from clubs.files.forms import SourceForm
from clubs.forms import posted
from clubs.models import Club
from games.imports import saving
from games.imports.preview import preview
from games.imports.reading.columns import Column
from games.imports.reading.sheets import open_results
from games.models import Adjustment, Game, HouseRules, ResultImport
from scoring.registry import GAMES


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
            sheet = unpack_table(packed, Column) if packed else open_results(form.source())
            return preview(request, sheet, HouseRules.of(request.actor.club)[form.cleaned_data["game"]])
        except UnreadableFileError as error:
            form.add_error(None, str(error))
    context = {"form": form, "earlier": _earlier(request.actor.club), "houses": played}
    return render(request, "games/imports/choose.html", context)


@for_organisers
@require_POST
def undo(request: ClubRequest, public_id: UUID) -> HttpResponse:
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


def _earlier(club: Club) -> list[dict[str, Any]]:
    """The newest first, each with the number and the dates of its games and of its totals."""

    def spans(rows: QuerySet[Any], day: str) -> dict[int, Any]:
        found = rows.filter(imported_by__club=club).order_by().values("imported_by")
        return {span["imported_by"]: span for span in found.annotate(count=Count("pk"), first=Min(day), last=Max(day))}

    games, totals = spans(Game.objects.all(), "evening__date"), spans(Adjustment.objects.all(), "date")
    return [
        {
            "record": record,
            "card_game": GAMES[record.game_key],
            "games": games.get(record.pk),
            "totals": totals.get(record.pk),
        }
        for record in ResultImport.objects.filter(club=club).order_by("-pk")
    ]
