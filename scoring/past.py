"""Results from a club's old books, where a player's line may have cards left, final points, a place, or several."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from scoring import messages
from scoring.cardgame import Setup
from scoring.findings import ImpossibleResultError
from scoring.outcome import Figures, Outcome, places_by
from scoring.reported import Report, from_order, from_winner


def from_past(setup: Setup, lines: Sequence[Figures], *, may_be_stopped: bool = False) -> Outcome:
    """Raises `ImpossibleResultError`, about a seat where one is to blame."""
    places, scores, left = ([*column] for column in zip(*lines, strict=True))
    if any(scores) and not setup.game.low_score_wins:  # only the winner scores, so the others' cells are often blank
        scores = [score or 0 for score in scores]
    is_winner_only = [place for place in places if place is not None] == [1]
    order = None if is_winner_only else _whole(places)
    points, cards = _whole(scores), _whole(left)
    if cards:
        stopped = 0 not in cards and (may_be_stopped or 1 in places)
        outcome = setup.game.score_report(setup, Report(cards, stopped=stopped))
        _must_agree(points, outcome.scores)
        _must_agree(order and places_by(order), outcome.places)
    elif points and order:
        outcome = _as_written(setup, order, points, may_be_stopped)
    elif points:
        outcome = setup.game.score_totals(setup, points, may_be_stopped=may_be_stopped)
    elif order:
        outcome = from_order(order, stopped=may_be_stopped and order.count(1) > 1)
    elif is_winner_only:
        outcome = from_winner(places.index(1))
    else:
        raise ImpossibleResultError(messages.NO_FIGURE(0))
    if is_winner_only and outcome.winners != (places.index(1),):
        raise ImpossibleResultError(messages.FIGURES_DISAGREE(places.index(1)))
    return outcome


def _whole(column: Sequence[int | None]) -> tuple[int, ...] | None:
    """A figure is everyone's or nobody's."""
    known = tuple(figure for figure in column if figure is not None)
    if 0 < len(known) < len(column):
        raise ImpossibleResultError(messages.NO_FIGURE(column.index(None)))
    return known or None


def _must_agree(written: Sequence[int] | None, worked_out: Sequence[int] | None) -> None:
    for seat, (one, other) in enumerate(zip(written or (), worked_out or (), strict=False)):
        if one != other:
            raise ImpossibleResultError(messages.FIGURES_DISAGREE(seat))


def _as_written(setup: Setup, order: Sequence[int], scores: tuple[int, ...], may_be_stopped: bool) -> Outcome:
    """With the places given, the points may be the club's own. Only a winner can have worse ones than those below."""
    outcome = from_order(order, stopped=may_be_stopped and order.count(1) > 1)
    sign = 1 if setup.game.low_score_wins else -1
    for above, below in permutations(range(len(order)), 2):
        may_pay_a_pantti = order[above] == 1 and setup.game.pantti_name
        if order[above] < order[below] and sign * scores[above] > sign * scores[below] and not may_pay_a_pantti:
            raise ImpossibleResultError(messages.FIGURES_DISAGREE(above))
    return replace(outcome, scores=scores)
