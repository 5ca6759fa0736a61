"""A game's moves, tapped or from a log, and the result that they give."""

import hashlib
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from games.models import Event, Game, Result, Sitting
from games.store.games import add_game
from games.store.results import add_result
from scoring import Judgement, Log
from scoring.actions import Entry


def add_entries(game: Game, entries: Sequence[Entry], **fields: Any) -> None:
    Event.objects.bulk_create(
        Event(game=game, revision=revision, seat=seat, action=str(action), **fields)
        for revision, (seat, action) in enumerate(entries, start=game.revision + 1)
    )
    game.revision += len(entries)


def undo(game: Game, count: int, token: UUID | None) -> None:
    game.revision += 1
    game.events.create(revision=game.revision, undoes=count, request_token=token)


def add_judged_result(game: Game, judgement: Judgement, **fields: Any) -> None:
    """The engine's own result, once the moves give all of it."""
    if judgement.outcome.places:
        game.update(fingerprint=fingerprint(judgement.log) if judgement.log else "")
        add_result(game, judgement.outcome, evidence=Result.Evidence.VERIFIED, verdict=judgement.verdict, **fields)


def add_log(sitting: Sitting, log: Log, **fields: Any) -> Game:
    game = add_game(sitting, sitting.evening, log.setup, **_log_fields(log), **fields)
    add_entries(game, log.entries)
    return game


def replace_moves(game: Game, log: Log, token: UUID) -> None:
    """The log's seats must be the game's. Its rules become the game's too."""
    if earlier := len(game.entries()):
        undo(game, earlier, token)
    add_entries(game, log.entries)
    fields = _log_fields(log)
    fields["note"] = fields["note"] or game.note
    game.update(rules=log.setup.rules, dealer=game.dealer if log.setup.dealer is None else log.setup.dealer, **fields)


def _log_fields(log: Log) -> dict[str, Any]:
    return {
        "claimed_winners": log.claimed_winners or [],
        "claimed_scores": log.claimed_scores or [],
        "note": log.remarks.get("note", ""),
        "fingerprint": fingerprint(log),
    }


def fingerprint(log: Log, turned_by: int = 0) -> str:
    """The same for the same play, whatever its names, spelling and claims. Turned, its list begins at another seat."""
    seats: dict[int | None, int] = {seat: (seat + turned_by) % log.setup.players for seat in range(log.setup.players)}
    moves = [f"{seats.get(seat)}:{action.gist}" for seat, action in log.entries if action.gist]
    return hashlib.sha256("\n".join([log.setup.game.key, str(log.setup.players), *moves]).encode()).hexdigest()
