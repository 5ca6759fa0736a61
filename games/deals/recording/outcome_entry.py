"""The part of a page where an outcome is entered, for a new game or a correction."""

from collections.abc import Sequence
from dataclasses import replace
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render

from clubs.access import ClubRequest
from clubs.access.actor import View
from clubs.editing import edits
from clubs.forms import posted
from games.deals.recording.ways import FORMS, ways_for
from games.display.score_lines import ScoreLines
from games.models import Result, Way
from scoring import Verdict
from scoring.cardgame import Setup
from scoring.outcome import Ending, Outcome


def edits_or_previews(view: View) -> View:
    """Like `edits`, but a preview saves nothing, and so takes no lock."""
    saving = edits(view)

    @wraps(view)
    def chosen(request: ClubRequest, **kwargs: Any) -> HttpResponseBase:
        return (view if request.htmx else saving)(request, **kwargs)

    return chosen


class OutcomeEntry:
    """The address's `way` picks the form; without one, the way it was entered before, or the one usual here."""

    def __init__(
        self, request: ClubRequest, setup: Setup, names: Sequence[str], usual: str, earlier: Result | None = None
    ) -> None:
        self._request = request
        self._ways = ways_for(setup)
        entered, was = (earlier.entered, _outcome_of(earlier)) if earlier else ({}, Outcome())
        if was.scores:  # a form that asks for less would lose them
            usual = Way.NUMBERS
            if earlier and earlier.game.results.filter(verdict=Verdict.DISPUTED).exists():
                self._ways.append(usual := Way.RULING)
        wishes = (request.GET.get("way"), entered.get("way"), usual, Way.ORDER)
        self.way = next(Way(wish) for wish in wishes if wish in self._ways)
        self.form = FORMS[self.way](setup, names, posted(request))
        self.form.was = was
        self.form.initial = entered if entered.get("way") == self.way else self.form.answers_giving(was)

    @property
    def other_ways(self) -> list[tuple[Way, str]]:
        return [(way, way.label_in(self.form.setup.game)) for way in self._ways if way != self.way]

    @property
    def lines(self) -> ScoreLines:
        """The result so far: blank until the form is valid."""
        form, setup = self.form, self.form.setup
        if not form.is_bound:  # a correction opens filled in
            form = FORMS[self.way](setup, form.names, form.initial)
            form.was = self.form.was
        form.is_valid()
        return ScoreLines.computed(setup.game, form.names, form.outcome, in_pairs=setup.in_pairs)

    def preview(self) -> HttpResponse:
        return render(self._request, "games/outcome/entry.html#preview", {"entry": self})


def _outcome_of(result: Result) -> Outcome:
    ending = Ending(result.ending) if result.ending else None
    return replace(ScoreLines.stored(result.game.sitting, result).outcome, ending=ending)
