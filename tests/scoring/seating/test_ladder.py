from random import Random

import pytest

from scoring.seating.ladder import ladder_ranks, tables_earned
from scoring.seating.pairs import Sizes, plan_in_pairs
from scoring.seating.partners import drawn_lineups
from scoring.seating.plan import Wishes, plan


def next_round(*tables, sizes=None, **wishes):
    """A table is its players' places; the players are numbered table by table."""
    players = iter(range(1000))
    places = [{next(players): place for place in table} for table in tables]
    sizes = sizes or [len(table) for table in tables]
    wishes = Wishes(ranks=ladder_ranks(places, sum(sizes)), is_ladder=True, **wishes)
    return [set(table) for table in plan(sizes, 1, wishes, Random(0), effort=20_000)[0]]


def test_the_winner_moves_up_and_the_last_down_except_at_the_ends():
    assert next_round((1, 2, 3, 4), (4, 3, 2, 1), (2, 1, 3)) == [{0, 1, 2, 7}, {3, 5, 6, 9}, {4, 8, 10}]


def test_that_holds_for_fifty_tables_even_if_it_brings_club_mates_together():
    tables = next_round(*[(1, 2, 3, 4)] * 50, clubs={player: player // 8 for player in range(200)})
    assert tables[1:-1] == [{first - 1, first + 1, first + 2, first + 4} for first in range(4, 196, 4)]


def test_a_shared_win_takes_both_up():
    assert next_round((1, 2, 3, 4), (1, 3, 1, 4)) == [{0, 1, 4, 6}, {2, 3, 5, 7}]


@pytest.mark.parametrize("others", [(2, 2, 2), (None, None, None)])
def test_among_those_level_for_last_the_one_who_would_meet_a_club_mate_goes_down(others):
    assert next_round((1, *others), (1, 2, 3, 4), clubs={2: 0, 4: 0})[0] == {0, 1, 3, 4}


@pytest.mark.parametrize("undecided", [(None,) * 4, (1,) * 4])
def test_nobody_moves_up_from_a_table_without_a_winner(undecided):
    top, middle, _ = next_round((1, 2, 3, 4), undecided, (1, 2, 3, 4))
    assert top == {0, 1, 2, 3}
    assert 8 in middle


def test_a_newcomer_begins_at_the_bottom():
    assert next_round((1, 2, 3, 4), (1, 2, 3), sizes=[4, 4]) == [{0, 1, 2, 4}, {3, 5, 6, 7}]


def test_a_fixed_table_outweighs_the_ladder():
    assert 4 in next_round((1, 2, 3, 4), (1, 2, 3, 4), fixed_tables={4: 1})[1]


@pytest.mark.parametrize("seed", range(5))
def test_winners_move_up_in_a_hall_whose_partners_are_drawn_afresh(seed):
    random, sizes, firsts = Random(seed), [4] * 20, range(0, 80, 4)
    ranks = ladder_ranks([{first: 1, first + 1: 2, first + 2: 1, first + 3: 2} for first in firsts], 80)
    former = [(first + side, first + side + 2) for first in firsts for side in (0, 1)]
    wishes = Wishes(ranks=tables_earned(ranks, sizes, random), is_ladder=True)
    [tables] = plan_in_pairs(Sizes(sizes, []), drawn_lineups(80, 0, 1, former, wishes, random), wishes, random)
    assert list(map(set, tables[1:-1])) == [{first - 3, first - 1, first + 4, first + 6} for first in firsts[1:-1]]
    assert not any(abs(table[0] - table[2]) == 2 for table in tables[1:-1])
