"""Writing games and results. Each function expects to run inside a transaction."""

from games.store.bulk import Reported, add_reported
from games.store.games import (
    add_game,
    add_sitting,
    evening_for_next_deal,
    evening_on,
    move_game,
    next_deal_number,
    reseat,
    seats_of,
    stored_evening,
)
from games.store.moves import add_entries, add_judged_result, add_log, fingerprint, replace_moves, undo
from games.store.results import add_result, add_version, revise, void

__all__ = [
    "Reported",
    "add_entries",
    "add_game",
    "add_judged_result",
    "add_log",
    "add_reported",
    "add_result",
    "add_sitting",
    "add_version",
    "evening_for_next_deal",
    "evening_on",
    "fingerprint",
    "move_game",
    "next_deal_number",
    "replace_moves",
    "reseat",
    "revise",
    "seats_of",
    "stored_evening",
    "undo",
    "void",
]
