"""Each player's cards over a game, as lines and as figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.actions import Entry
from scoring.cardgame import Setup

_ROWS_OF_FIGURES = 8


@dataclass(frozen=True)
class Chart:
    """Drawn in its own units: a step across, a card up."""

    steps: int
    most_cards: int
    lines: Sequence[tuple[str, str]]  # a name, and the points of its polyline
    figures: Sequence[tuple[int, Sequence[int]]]  # a move's number, and the cards after it


def chart(setup: Setup, legal_entries: Sequence[Entry], names: Sequence[str]) -> Chart:
    table = setup.new_table()
    history = [(0, tuple(table.cards_left))]
    for entry in legal_entries:
        table.play(entry)
        history.append((table.moves, tuple(table.cards_left)))
    most, last = max(max(cards) for _, cards in history), len(history) - 1
    lines = []
    for seat, name in enumerate(names):
        counts = [cards[seat] for _, cards in history]
        bends = (step for step in range(last + 1) if step in (0, last) or len(set(counts[step - 1 : step + 2])) > 1)
        lines.append((name, " ".join(f"{step},{most - counts[step]}" for step in bends)))
    sampled = dict(history[last * row // _ROWS_OF_FIGURES] for row in range(_ROWS_OF_FIGURES + 1))
    return Chart(max(last, 1), most, lines, list(sampled.items()))
