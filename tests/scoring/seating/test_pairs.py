from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from scoring.seating.pairs import plan_in_pairs, sizes_in_pairs
from scoring.seating.partners import drawn_lineups, fixed_lineups
from scoring.seating.plan import Wishes, meetings
from scoring.sides import Sides


def drawn(players, rounds, wishes=None, *, fixed=None, former=(), seed=0):
    """Each round's tables as their sides."""
    sizes, wishes, random = sizes_in_pairs(players, (4, 6), range(2, 7), 4), wishes or Wishes(), Random(seed)
    lineups_of, pairs = (drawn_lineups, former) if fixed is None else (fixed_lineups, fixed)
    planned = plan_in_pairs(sizes, lineups_of(players, sum(sizes.alone), rounds, pairs, wishes, random), wishes, random)
    assert [sorted(chain(*tables)) for tables in planned] == [list(range(players))] * rounds
    return [
        [Sides(len(table), number < len(sizes.in_pairs)).grouped(table) for number, table in enumerate(tables)]
        for tables in planned
    ]


def partners(rounds):
    return meetings(side for tables in rounds for table in tables for side in table)


@pytest.mark.parametrize(
    ("players", "pair_tables", "in_pairs", "alone"),
    [
        (3, (4, 6), [], [3]),
        (5, (4, 6), [], [5]),
        (7, (4, 6), [4], [3]),
        (10, (4, 6), [4, 6], []),
        (13, (4, 6), [4, 6], [3]),
        (10, (4,), [4, 4], [2]),
        (8, (), [], [4, 4]),
    ],
)
def test_as_few_as_possible_play_alone(players, pair_tables, in_pairs, alone):
    assert sizes_in_pairs(players, pair_tables, range(2, 7), 4) == (in_pairs, alone)


@pytest.mark.parametrize(("players", "rounds"), [(4, 3), (6, 5), (7, 4), (8, 7), (11, 5), (12, 8), (22, 4), (40, 4)])
@pytest.mark.parametrize("seed", range(2))
def test_nobody_has_the_same_partner_twice(players, rounds, seed):
    assert set(partners(drawn(players, rounds, seed=seed)).values()) == {1}


def test_the_partners_of_earlier_rounds_are_not_drawn_again():
    assert partners(drawn(4, 1, former=[(0, 1), (2, 3), (0, 2), (1, 3)])) == {(0, 3): 1, (1, 2): 1}


def test_with_more_rounds_than_partners_all_still_play():
    assert sorted(partners(drawn(4, 4)).values()) == [1, 1, 1, 1, 2, 2]


def test_players_take_turns_at_the_table_without_pairs():
    alone = Counter(side for tables in drawn(9, 3) for side in tables[-1])
    assert (len(alone), set(alone.values())) == (9, {1})


def test_fixed_pairs_stay_together_and_meet_new_opponents():
    fixed = [(0, 7), (1, 6), (2, 5)]
    rounds = drawn(8, 3, fixed=fixed)
    assert partners(rounds) == dict.fromkeys([*fixed, (3, 4)], 3)
    met = [frozenset(map(frozenset, two)) for tables in rounds for table in tables for two in combinations(table, 2)]
    assert len(set(met)) == len(met) == 6


def test_the_odd_one_among_fixed_pairs_plays_against_each_pair_in_turn():
    tables = [sorted(chain(*round_tables[-1])) for round_tables in drawn(7, 3, fixed=[(0, 1), (2, 3), (4, 5)])]
    assert sorted(tables) == [[0, 1, 6], [2, 3, 6], [4, 5, 6]]


def test_seating_wishes_hold_in_pairs():
    wishes = Wishes(fixed_tables={0: 2, 1: 0}, apart=[(2, 3)], together=[(4, 5)])
    for tables in drawn(12, 3, wishes):
        at = {player: number for number, table in enumerate(tables) for player in chain(*table)}
        assert (at[0], at[1], at[2] != at[3], at[4] == at[5]) == (2, 0, True, True)


def test_by_standing_the_best_meet_with_new_partners():
    ((first, _second),) = drawn(8, 1, Wishes(ranks=[1, 1, 3, 3, 5, 5, 7, 7]), former=[(0, 1), (2, 3), (4, 5), (6, 7)])
    assert sorted(chain(*first)) == [0, 1, 2, 3]
    assert {0, 1} not in map(set, first)
