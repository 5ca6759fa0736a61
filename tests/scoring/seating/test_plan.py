from collections import Counter
from random import Random

import pytest

from scoring.registry import GAMES
from scoring.seating.plan import Wishes, meetings, plan
from scoring.seating.sizes import table_sizes

SEEDS = range(10)


def one_round(sizes, seed, **wishes):
    return [set(table) for table in plan(sizes, 1, Wishes(**wishes), Random(seed), effort=20_000)[0]]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_head_count_seats_everyone_once_at_a_legal_table_whatever_is_wished(game):
    random = Random(1)
    for players in range(2, 201):
        for preferred in game.players:
            sizes = table_sizes(players, game.players, preferred)
            assert sum(sizes) == players
            assert all(size in game.players for size in sizes)
        sizes = table_sizes(players, game.players, random.choice(game.players))
        pairs = [tuple(random.sample(range(players), 2)) for _ in range(6)]
        wishes = Wishes(
            met_tonight=Counter(pairs),
            apart=pairs[:2],
            together=pairs[1:4],
            fixed_tables={random.randrange(players): 0 for _ in range(3)},
            ranks=random.choice([(), [random.randrange(5) for _ in range(players)]]),
        )
        for tables in plan(sizes, 2, wishes, random, effort=6_000):
            assert sorted(player for table in tables for player in table) == list(range(players))
            assert list(map(len, tables)) == sizes


@pytest.mark.parametrize(
    ("players", "preferred", "sizes"),
    [(1, 4, []), (3, 4, [3]), (5, 4, [5]), (6, 4, [3, 3]), (7, 6, [4, 3]), (13, 4, [4, 4, 5]), (5, 2, [2, 3])],
)
def test_tables_are_near_the_preferred_size_with_the_odd_ones_last(players, preferred, sizes):
    assert table_sizes(players, range(2, 7), preferred) == sizes


@pytest.mark.parametrize(("players", "rounds"), [(16, 5), (20, 5), (24, 5), (32, 7), (40, 8), (60, 10)])
def test_a_tournament_day_repeats_no_pair(players, rounds):
    drawn = plan([4] * (players // 4), rounds, Wishes(), Random(0))
    assert set(meetings(table for round_ in drawn for table in round_).values()) == {1}


@pytest.mark.parametrize("seed", SEEDS)
def test_tonights_opponents_are_avoided_before_the_seasons(seed):
    tables = one_round([2, 2], seed, met_tonight={(0, 1): 1}, met_this_season={(0, 2): 9, (0, 3): 8})
    assert {0, 3} in tables


@pytest.mark.parametrize("seed", SEEDS)
def test_odd_tables_are_shared_out(seed):
    assert one_round([4, 4, 3], seed, odd_tables=dict.fromkeys(range(8), 1))[-1] == {8, 9, 10}
    drawn = plan([4, 4, 4, 4, 4, 3], 4, Wishes(), Random(seed), effort=100_000)
    assert max(Counter(player for round_ in drawn for player in round_[-1]).values()) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_wishes_hold_in_every_round(seed):
    wishes = Wishes(
        fixed_tables={0: 2, 5: 0}, together=[(0, 1), (2, 3)], apart=[(2, 4), (1, 6)], met_tonight={(2, 3): 5}
    )
    for tables in plan([4, 4, 4, 5], 3, wishes, Random(seed), effort=50_000):
        table_of = {player: index for index, table in enumerate(tables) for player in table}
        assert (table_of[0], table_of[1], table_of[5]) == (2, 2, 0)
        assert table_of[2] == table_of[3] != table_of[4]
        assert table_of[6] != 2


@pytest.mark.parametrize("seed", SEEDS)
def test_by_standing_the_best_meet_and_those_level_avoid_a_repeat(seed):
    tables = one_round([2, 2, 2], seed, ranks=[5, 1, 2, 2, 5, 2], met_tonight={(1, 2): 1, (1, 3): 1, (0, 4): 1})
    assert tables == [{1, 5}, {2, 3}, {0, 4}]
