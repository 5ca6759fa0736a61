"""The page between choosing a file of results and adding its games."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext

from clubs.access import ClubRequest
from clubs.files import carrying
from clubs.sheet_preview import SheetPreview
from games.display.score_lines import ScoreLines
from games.imports.choices_form import ChoicesForm
from games.imports.matching import NamesForm
from games.imports.plan import Plan
from games.imports.reading.choices import Numbers
from games.imports.reading.columns import Column, Sheet
from games.imports.reading.results import read_results
from games.imports.saving import Saving
from games.models import Adjustment, HouseRules

_GAMES_SHOWN = 3
_ROWS_SHOWN = 30


def preview(request: ClubRequest, guessed: Sheet, house: HouseRules) -> HttpResponse:
    club = request.actor.club
    sheet = SheetPreview(club, "results", guessed, Column, request.POST)
    questions = ChoicesForm(house.card_game, request.POST, sheet.remembered)
    reading = read_results(sheet.table, house, club.calendar_date(), choices := questions.choices)
    sheet.table = sheet.table.noting(*reading.notes)
    context: dict[str, Any] = {
        "house": house,
        "packed": request.POST.get("packed") or carrying.pack(guessed.as_json()),
        "sheet": sheet,
        "questions_form": questions,
        "seen": f"{sheet.key} {choices}",
        "may_be_stopped": choices.stopped,
        "reading": reading,
    }
    if reading.is_refused:
        may_be_cards = house.card_game.counts_cards_left and choices.numbers != Numbers.CARDS_LEFT
        context |= {
            "bad_rows": reading.bad_rows[:_ROWS_SHOWN],
            "more": max(len(reading.bad_rows) - _ROWS_SHOWN, 0),
            "asked": questions.asking(reading),
            "is_mending": reading.unclear and not reading.asks,
            "may_be_cards": may_be_cards and sheet.table.kinds & {Column.POINTS, Column.CARDS_LEFT} == {Column.POINTS},
        }
        return render(request, "games/imports/refused.html", context)
    plan = Plan(house, reading)
    # What she changed just before saving has not been shown yet.
    is_saving = "save" in request.POST and request.POST.get("seen", context["seen"]) == context["seen"]
    names = NamesForm(club, plan.matches, plan.sifted.names, request.POST if is_saving else None)
    names.initial = request.POST.dict()
    if plan.sifted.names and names.is_valid():
        plan.seat(names.members(reading.name_parts))
        if not (faults := plan.faults()):
            sheet.remember(choices.to_remember(house.game_key))
            return _save(request, plan)
        names.add_error(None, str(faults[0]))
    context |= {"names": names, "is_read_anew": "save" in request.POST and not is_saving}
    return render(request, "games/imports/preview.html", context | _what_is_added(plan))


def _what_is_added(plan: Plan) -> dict[str, object]:
    house, sifted, days = plan.house, plan.sifted, plan.sifted.days
    openings = Adjustment.objects.filter(league__club=plan.club, league__game_key=house.game_key, is_opening=True)
    return {
        "sifted": sifted,
        "days": days,
        "warnings": plan.warnings(),
        "first_games": [
            (deal.day, ScoreLines.computed(house.card_game, deal.players, deal.outcome, in_pairs=deal.setup.in_pairs))
            for deal in sifted.deals[:_GAMES_SHOWN]
        ],
        "first_totals": [
            (total, [(Column(name).label, figure) for name, figure in sorted(total.figures.items())])
            for total in sifted.totals[:_ROWS_SHOWN]
        ],
        "more_totals": max(len(sifted.totals) - _ROWS_SHOWN, 0),
        "has_opening": days and openings.filter(date__lte=days[-1]).exists(),
    }


def _save(request: ClubRequest, plan: Plan) -> HttpResponse:
    added = Saving(plan, request.actor.author).run()
    if added.deals or not added.totals:
        message = ngettext("%(count)s game is added.", "%(count)s games are added.", len(added.deals))
        messages.success(request, message % {"count": len(added.deals)})
    if count := len(added.totals):
        message = ngettext("%(count)s row of totals is added.", "%(count)s rows of totals are added.", count)
        messages.success(request, message % {"count": count})
    for remark in (*plan.sifted.remarks[:_GAMES_SHOWN], *plan.sifted.advice):
        messages.warning(request, str(remark))
    return redirect("games:league", request.actor.club.slug, plan.house.game_key)
