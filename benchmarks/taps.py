"""How many taps a scorer needs, counted on the keypads over many bots' games."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.measuring import Figure
from scoring.cardgame import Setup
from scoring.keypad import CardPick
from scoring.registry import GAMES

_GOALS = {"ristiseiska": (1000, 1.3), "skip-bo": (100, 2.0)}


def run() -> Iterator[Figure]:
    random = Random(1)
    for key, (games, most) in _GOALS.items():
        counts = [_taps_and_actions(GAMES[key].setup(4), random) for _ in range(games)]
        ratios = [taps / actions for taps, actions in counts]
        over = sum(ratio > most for ratio in ratios)
        detail = f"{games} four-player games; the worst {max(ratios):.2f}, {over} over the goal"
        yield Figure(f"Taps an action, {GAMES[key].name}", mean(ratios), detail, most=most, unit="")


def _taps_and_actions(setup: Setup, random: Random) -> tuple[int, int]:
    entries = setup.game.play_out(setup, random)
    table, taps = setup.new_table(), 0
    moves = (entry for entry in entries if entry.action.is_move)
    while asked := setup.game.keypad(table):
        if isinstance(asked, CardPick):
            taps += asked.count
            table.play(next(entry for entry in reversed(entries) if entry.seat == asked.seat))
        elif move := next(moves, None):
            taps += len(asked.keys_for(move))
            table.play(move)
        else:  # a blocked game, which the bots stopped
            break
    return taps, table.steps
