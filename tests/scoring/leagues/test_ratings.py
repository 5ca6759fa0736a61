from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.leagues.ratings import Form, after_evening
from scoring.leagues.totals import Contest


def gains(places, before=None):
    before, players = before or Form(), range(len(places))
    after = after_evening(dict.fromkeys(players, before), [Contest(0, players, places)])
    return [after[player].rating - before.rating for player in players]


def test_those_who_share_second_place_gain_and_the_fifth_loses():
    assert gains((1, 2, 2, 2, 5, 6)) == [112, 22, 22, 22, -67, -112]


@given(st.lists(st.integers(0, 7), min_size=2, max_size=8), st.floats(0, 50), st.floats(1, 25 / 3))
def test_among_equals_a_better_place_never_gains_less(scores, mean, deviation):
    places = [1 + sum(other > score for other in scores) for score in scores]
    for (place, gain), (other_place, other_gain) in permutations(
        zip(places, gains(places, Form(mean, deviation)), strict=True), 2
    ):
        assert place > other_place or gain >= other_gain


def test_partners_rise_together_however_unequal_they_were():
    before = {0: Form(mean=40), 2: Form(mean=10)}
    after = after_evening(before, [Contest(0, [0, 1, 2, 3], (1, 2, 1, 2), in_pairs=True)])
    gains = [after[player].mean - before.get(player, Form()).mean for player in range(4)]
    assert gains[0] > 0
    assert gains == pytest.approx([gains[0], -gains[0]] * 2)
