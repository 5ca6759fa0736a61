"""Bringing a game's entries to a wanted list, by undoing and adding as few as it takes."""

from collections.abc import Sequence
from uuid import UUID

from clubs.access import Actor
from games import store
from games.models import Game, Result
from scoring.actions import Entry


def common_start(one: Sequence[Entry], other: Sequence[Entry]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((step for step, (own, others) in pairs if own != others), min(len(one), len(other)))


def rewrite(actor: Actor, game: Game, wanted: Sequence[Entry], token: UUID) -> None:
    """The last event gets the token. A result is taken off, and none is added."""
    stored = game.entries()
    agreed = common_start(stored, wanted)
    if game.current_result():
        store.add_version(game, is_current=False, change=Result.Change.REOPENED, author=actor.author)
    if agreed < len(stored):
        store.undo(game, len(stored) - agreed, None if wanted[agreed:] else token)
    store.add_entries(game, wanted[agreed:-1])
    store.add_entries(game, wanted[agreed:][-1:], request_token=token)
