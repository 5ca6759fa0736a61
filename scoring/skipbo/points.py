"""From the stock cards left to points and places."""

from collections.abc import Sequence

from scoring.outcome import Ending, Outcome, places_by

_FOR_GOING_OUT = 25
_FOR_EACH_CARD = 5


def with_points(left: Sequence[int], ending: Ending) -> Outcome:
    fewest = min(left)
    points = _FOR_EACH_CARD * sum(cards - fewest for cards in left)
    if ending is Ending.PLAYED_OUT:
        points += _FOR_GOING_OUT
    scores = tuple(points if cards == fewest else 0 for cards in left)
    return Outcome.ranked(ending, places_by(left), scores=scores, left=tuple(left))
