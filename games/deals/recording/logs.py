"""Pasting or uploading a log: the verdict first, then saving."""

from contextlib import nullcontext
from dataclasses import dataclass

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_scorers
from clubs.forms import posted
from games import store
from games.access.records import signature
from games.deals.recording.attaching import SameGameForm
from games.deals.recording.drawn_tables import sitting_for
from games.deals.recording.log_forms import LogForm, SaveLogForm
from games.deals.recording.new_game import tell_already_made
from games.display.findings import MOST_SHOWN
from games.display.rules import rules_in_words
from games.display.score_lines import ScoreLines
from games.models import HouseRules
from scoring import Finding, Judgement, Log, UnreadableLogError, verify
from scoring.findings import BadSetupError
from scoring.log.decoding import lines_of
from scoring.registry import GAMES
from scoring.text import Text, excerpt

_EXAMPLES = [game.example_log for game in GAMES.values()]


@dataclass(frozen=True)
class QuotedFinding:
    finding: Finding
    line: str


@for_scorers
def read_log(request: ClubRequest) -> HttpResponse:
    form = LogForm(posted(request), request.FILES or None)
    if not form.is_valid():
        return render(request, "games/read_log.html", {"form": form, "examples": _EXAMPLES})
    source = form.source()
    judgement, lines = verify(source), _lines_of(source)
    text = "\n".join(lines)
    is_text = lines and "\0" not in text
    context: dict[str, object] = {
        "form": LogForm(initial={"text": text if is_text else form.cleaned_data["text"]}),
        "examples": _EXAMPLES,
        "judgement": judgement,
        "findings": [
            QuotedFinding(finding, excerpt(lines[finding.line - 1]) if finding.line and is_text else "")
            for finding in judgement.findings[:MOST_SHOWN]
        ],
    }
    if log := judgement.log:
        sent = request.POST if "token" in request.POST else None
        with transaction.atomic() if sent else nullcontext():
            if sent:
                request.actor.club.lock()
            save_form = SaveLogForm(request.actor, log, text, sent)
            same_game = SameGameForm(request.actor, log, judgement.outcome, save_form)
            if sent and (response := _save(request, save_form, same_game, log, judgement)):
                return response
        context |= {
            "save_form": save_form,
            "same_game": same_game,
            "lines": ScoreLines.computed(log.setup.game, log.players, judgement.outcome, in_pairs=log.setup.in_pairs),
            "other_rules": _unlike_house_rules(request, log),
        }
    return render(request, "games/read_log.html", context)


def _save(
    request: ClubRequest, form: SaveLogForm, same_game: SameGameForm, log: Log, judgement: Judgement
) -> HttpResponse | None:
    if game := form.already_made(request):
        return tell_already_made(request, game)
    if not (form.is_valid() and same_game.is_valid()):
        return None
    if game := same_game.game:
        same_game.attach_to(game, form.cleaned_data["token"])
        messages.success(request, _("The log is attached to the game."))
        return redirect(game)
    sitting = sitting_for(form.evening(), log.setup.game, form.save_members())
    game = store.add_log(sitting, log, request_token=form.cleaned_data["token"])
    store.add_judged_result(game, judgement, **signature(request.actor))
    messages.success(request, _("The game is saved."))
    return redirect(game)


def _lines_of(source: str | bytes) -> list[str]:
    try:
        return lines_of(source)
    except UnreadableLogError:
        return []


def _unlike_house_rules(request: ClubRequest, log: Log) -> list[tuple[Text, Text]]:
    try:
        usual = HouseRules.of(request.actor.club)[log.setup.game.key].setup(log.setup.players)
    except BadSetupError:
        usual = None
    return rules_in_words(log.setup, unlike=usual)
