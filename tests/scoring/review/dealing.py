"""Ristiseiska deals with every hand known, under any rules that can be judged."""

from scoring import Log
from scoring.ristiseiska.actions import Holds
from scoring.ristiseiska.bot import play_face_up
from tests.scoring.strategies import setups


def _judgeable(setup):
    on_pass = {"give": "pantti", "draw": "pantti"}.get(setup.rules["on-pass"], setup.rules["on-pass"])
    return setup.game.setup(setup.players, {**setup.rules, "on-pass": on_pass, "finish": "first"}, setup.dealer)


judgeable_setups = setups("ristiseiska").map(_judgeable)


def unfinished(setup, random, slips=0):
    """Everyone's `holds` line, and at least one move."""
    entries = [
        entry
        for entry in play_face_up(setup, random, slips=slips)
        if entry.action.is_move or type(entry.action) is Holds
    ]
    return entries[: random.randrange(setup.players + 1, len(entries))]


def as_log(setup, entries):
    return Log(setup, tuple("ABCDEFGH"[: setup.players]), tuple(entries))
