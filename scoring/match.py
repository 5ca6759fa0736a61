"""Several deals at one table, added up, perhaps to a target."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scoring.cardgame import CardGame
from scoring.sides import Sides

Totals = tuple[int, ...]


@dataclass(frozen=True)
class Match:
    running: Sequence[Totals]  # after each deal that is part of it
    totals: Totals
    places: tuple[int, ...] | None  # once someone has reached the target, or it was cut short


def add_up(
    game: CardGame,
    sides: Sides,
    deals: Iterable[Sequence[int] | None],
    target: int | None = None,
    *,
    is_cut_short: bool = False,
) -> Match:
    """A deal without scores adds nothing, and one after the target was reached is no part of the match."""
    totals: Totals = (0,) * sides.players
    running = []
    for scores in deals:
        if scores:
            totals = tuple(total + score for total, score in zip(totals, scores, strict=True))
        running.append(totals)
        if target and max(totals) >= target:
            return Match(running, totals, sides.places_by_score(totals, game.low_score_wins))
    is_decided = is_cut_short and any(totals)
    return Match(running, totals, sides.places_by_score(totals, game.low_score_wins) if is_decided else None)
