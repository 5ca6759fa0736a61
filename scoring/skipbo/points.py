"""From the stock cards left to points and places."""

from collections.abc import Sequence

from scoring.findings import ImpossibleResultError
from scoring.outcome import Ending, Outcome, places_by, seats_with
from scoring.reported import Weights, ending_of
from scoring.sides import Sides
from scoring.skipbo import messages

_FOR_GOING_OUT = 25
_FOR_EACH_CARD = 5

WEIGHTS = Weights(own=0, for_nothing=_FOR_GOING_OUT, others=_FOR_EACH_CARD)


def with_points(sides: Sides, left: Sequence[int], ending: Ending) -> Outcome:
    """A pair's two stocks count as one."""
    stocks = sides.sums(left)
    fewest = min(stocks)
    points = _FOR_EACH_CARD * sum(cards - fewest for cards in stocks)
    if ending is Ending.PLAYED_OUT:
        points += _FOR_GOING_OUT
    scores = tuple(points if cards == fewest else 0 for cards in stocks)
    return sides.for_each_seat(Outcome.ranked(ending, places_by(stocks), scores=scores, left=tuple(left)))


def from_points(scores: Sequence[int], stock: int, *, may_be_stopped: bool) -> Outcome:
    """Points alone tell who won, but not the order of the others. The scores and the stock are a side's."""
    points, others = max(scores), scores.count(0)
    winners = seats_with(points, scores)
    went_out = len(winners) == 1 and points >= _FOR_GOING_OUT + _FOR_EACH_CARD * others
    is_possible = points % _FOR_EACH_CARD == 0 and points <= _FOR_GOING_OUT + _FOR_EACH_CARD * stock * others
    if len(winners) + others != len(scores) or not is_possible or not (went_out or may_be_stopped):
        raise ImpossibleResultError(messages.NOT_SKIP_BO_POINTS())
    return Outcome(ending_of(not went_out), winners, scores=tuple(scores))
