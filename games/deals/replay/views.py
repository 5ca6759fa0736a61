from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from clubs.access import ClubRequest, for_readers
from clubs.files.downloads import download
from games.access.records import game_of
from games.deals.replay.chart import chart
from games.display.findings import MOST_SHOWN, findings_by_step, last_step
from games.display.positions import chairs, in_words
from games.reviews.showing import costliest_choices, story_at
from scoring import replay, write_log
from scoring.actions import Entry
from scoring.verdict import judge


@for_readers
def position(request: ClubRequest, public_id: UUID, step: int = 0) -> HttpResponse:
    game = game_of(request.actor, public_id)
    log, names = game.log(), game.sitting.short_names
    judgement = judge(log)
    if not log.entries or not judgement.table:
        raise Http404
    last = last_step(judgement)
    step = min(step, last)  # an address from before an undo still opens
    table = replay(log.setup, log.entries[:step]).table
    latest = log.entries[step - 1] if step else None
    findings = findings_by_step(judgement)
    here = [finding for at, finding in findings if at == step]
    choices = sorted(costliest_choices(request.actor, game, log), key=lambda choice: choice.step or 0)
    remarks = story_at(request.actor, judgement, step) if "story" in request.GET else []
    remarks += [choice for choice in choices if choice.step == step - 1]
    marked = next(iter(here + remarks), None)
    context: dict[str, Any] = {
        "game": game,
        "address": reverse("games:replay", args=[request.actor.club.slug, public_id]),
        "names": names,
        "step": step,
        "last": last,
        "previous": max(step - 1, 0),
        "following": min(step + 1, last),
        "moves": table.moves,
        "all_moves": judgement.table.moves,
        "latest": latest and in_words(latest, names),
        "here": here,
        "remarks": remarks,
        "chairs": chairs(table, names, log.setup.sides),
        "drawing": f"games/{log.setup.game.key}/position.html",
        "scene": log.setup.game.scene(table, judgement.table, latest and latest.action, marked),
        "shows_hands": "hands" in request.GET,
        "to_undo": 0 if request.actor.is_reader or game.current_result() else len(log.entries) - step,
    }
    if request.htmx:
        return render(request, "games/replay.html#position", context)
    context |= {
        "judgement": judgement,
        "findings": findings[:MOST_SHOWN],
        "choices": choices,
        "move_list": _numbered(log.entries[:last], names),
        "chart": chart(log.setup, log.entries[:last], names),
    }
    return render(request, "games/replay.html", context)


@for_readers
def log_file(request: ClubRequest, public_id: UUID) -> HttpResponse:
    game = game_of(request.actor, public_id)
    log = game.log()
    if not log.entries:
        raise Http404
    if request.actor.is_reader or request.actor.is_public:  # a note may name anyone
        log = replace(log, remarks={**log.remarks, "note": ""})
    return download(f"{log.setup.game.key}-{game.evening.date}-{game.order}.txt", write_log(log).encode())


def _numbered(entries: Sequence[Entry], names: Sequence[str]) -> Iterator[str]:
    moves = 0
    for entry in entries:
        moves += entry.action.is_move
        yield f"{moves}. {in_words(entry, names)}" if entry.action.is_move else in_words(entry, names)
