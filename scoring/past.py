"""Results from a club's old books, where a player's line may have cards left, final points, a place, or several."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from scoring import messages
from scoring.cardgame import Setup
from scoring.findings import ImpossibleResultError, Seats
from scoring.outcome import Ending, Figures, Outcome, places_by
from scoring.reported import Report, from_order, from_winner, one_for_each_side


def from_past(
    setup: Setup,
    lines: Sequence[Figures],
    *,
    may_be_stopped: bool = False,
    pantti: int | None = None,
    ending: Ending | None = None,
) -> Outcome:
    """The points are final, also those of the seat that held the `pantti`. Few books tell the `ending`.

    Raises `ImpossibleResultError`, about a seat where one is to blame.
    """
    places, scores, left = ([*column] for column in zip(*lines, strict=True))
    sides = setup.sides
    places, scores = one_for_each_side(sides, places), one_for_each_side(sides, scores)
    if any(scores) and not setup.game.low_score_wins:  # only the winner scores, so the others' cells are often blank
        scores = [score or 0 for score in scores]
    winners = tuple(seat for seat, place in enumerate(places) if place == 1) if set(places) == {1, None} else ()
    order = None if winners else _whole(places)
    points, cards = _whole(scores), _whole(left)
    may_be_stopped |= ending is not None
    if points and winners == (pantti,) and points[winners[0]]:
        order = tuple(-1 if seat == pantti else score for seat, score in enumerate(points))
    if cards:
        stopped = 0 not in sides.sums(cards) and (may_be_stopped or 1 in places)
        outcome = setup.game.score_report(setup, Report(cards, stopped=stopped))
        _must_agree(points, outcome.scores)
        _must_agree(order and places_by(order), outcome.places)
    elif points and order:
        outcome = sides.for_each_seat(
            _as_written(setup, places_by(order) if winners else order, points, may_be_stopped)
        )
    elif points:
        outcome = setup.game.score_totals(setup, sides.by_seat(points), may_be_stopped=may_be_stopped)
    elif order:
        outcome = sides.for_each_seat(from_order(order, stopped=may_be_stopped and order.count(1) > 1))
    elif len(winners) == 1:
        outcome = sides.for_each_seat(from_winner(winners[0]))
    elif winners:
        raise ImpossibleResultError(messages.SHARED_PLACE(place=1, players=Seats(winners)))
    else:
        raise ImpossibleResultError(messages.NO_FIGURE(0))
    if winners and outcome.winners != sides.for_each_seat(Outcome(winners=winners)).winners:
        raise ImpossibleResultError(messages.FIGURES_DISAGREE(winners[0]))
    return replace(_with_pantti(setup, outcome, pantti), ending=ending or outcome.ending)


def _with_pantti(setup: Setup, outcome: Outcome, seat: int | None) -> Outcome:
    """Only if the points can hold it under these rules: a correction starts by taking it out of them."""
    if seat is None or not setup.game.pantti_name:
        return outcome
    cost = setup.game.pantti_cost(setup, has_won=outcome.winners == (seat,))
    return outcome if outcome.scores and outcome.scores[seat] < cost else replace(outcome, pantti=seat)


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
