"""The weights that a phone adds up with give the engine's own points."""

from contextlib import suppress
from random import Random

import pytest

from scoring.findings import ImpossibleResultError
from scoring.registry import GAMES
from scoring.reported import Report


@pytest.mark.parametrize(
    ("key", "rules", "in_pairs"),
    [
        ("skip-bo", {}, False),
        ("skip-bo", {}, True),
        ("ristiseiska", {}, False),
        ("ristiseiska", {"pantti-value": 10, "winner-pays-pantti": "yes"}, False),
        ("ristiseiska", {"winner-pays-pantti": "no"}, False),
    ],
)
def test_weights_give_the_points_of_any_deal_played_out(key, rules, in_pairs):
    setup, chance, checked = GAMES[key].setup(4, rules, in_pairs=in_pairs), Random(1), 0
    weights, sides = setup.game.sheet(setup).weights, setup.sides
    for _ in range(60):
        winner, marked = chance.randrange(sides.number), chance.choice([None, 0, 1, 2, 3])
        numbers = tuple(0 if sides.of_seat(seat) == winner else chance.randint(1, 20) for seat in range(4))
        points = [weights.own * side_sum for side_sum in sides.sums(numbers)]
        points[winner] = weights.for_nothing + weights.others * sum(numbers)
        if weights.mark and marked is not None:
            points[marked] += weights.marked_with_nothing if marked == winner else weights.marked
        with suppress(ImpossibleResultError):
            assert setup.game.score_report(setup, Report(numbers, {weights.mark: marked})).scores == sides.by_seat(
                points
            )
            checked += 1
    assert checked > 30
