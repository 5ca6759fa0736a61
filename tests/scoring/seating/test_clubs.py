from collections import Counter
from itertools import permutations
from random import Random

import pytest

from scoring.seating.clubs import fewest_mates, mates_at, numbered_by_club
from scoring.seating.plan import Wishes, meetings, plan
from scoring.seating.sizes import table_sizes


def drawn(club_sizes, rounds, seed=0, **wishes):
    clubs = numbered_by_club(club_sizes)
    sizes = table_sizes(len(clubs), range(2, 7), 4)
    tables = [table for tables in plan(sizes, rounds, Wishes(clubs=clubs, **wishes), Random(seed)) for table in tables]
    return tables, [sorted(Counter(clubs[player] for player in table).values()) for table in tables]


@pytest.mark.parametrize(
    "club_sizes", [(9, 8, 8, 8, 7, 7, 6, 6, 6, 5, 5, 5), (9, 8, 8, 7, 6, 6), (11, 11, 11, 11), (8, 8, 7, 7, 7)]
)
def test_a_championship_has_no_club_mates_at_a_table_and_no_repeated_pair(club_sizes):
    tables, shares = drawn(club_sizes, 4)
    assert {count for share in shares for count in share} == {1}
    assert set(meetings(tables).values()) == {1}


@pytest.mark.parametrize(
    ("club_sizes", "a_round"),
    [((12, 12), [[2, 2]] * 6), ((14, 10), [[1, 3]] * 2 + [[2, 2]] * 4), ((8, 8, 8), [[1, 1, 2]] * 6)],
)
def test_a_friendlys_tables_are_shared_evenly_and_still_repeat_no_pair(club_sizes, a_round):
    tables, shares = drawn(club_sizes, 4)
    assert sorted(shares) == sorted(a_round * 4)
    assert set(meetings(tables).values()) == {1}


def test_any_clubs_are_spread_as_well_as_can_be_with_no_search_at_all():
    random = Random(1)
    for players in range(2, 120):
        sizes = table_sizes(players, range(2, 7), random.randint(2, 6))
        clubs = {player: int(random.expovariate(0.5)) for player in range(players) if random.random() < 0.9}
        [tables] = plan(sizes, 1, Wishes(clubs=clubs), random, effort=0)
        assert sorted(player for table in tables for player in table) == list(range(players))
        assert list(map(len, tables)) == sizes
        assert sum(mates_at(table, clubs) for table in tables) == fewest_mates(len(sizes), clubs)


@pytest.mark.parametrize("club_sizes", [(7,), (5, 2), (4, 3), (4, 2, 1), (3, 3, 1)])
def test_the_fewest_mates_are_those_of_the_best_of_all_seatings(club_sizes):
    clubs = numbered_by_club(club_sizes)
    every = ((order[:2], order[2:4], order[4:]) for order in permutations(clubs))
    assert fewest_mates(3, clubs) == min(sum(mates_at(table, clubs) for table in tables) for tables in every)


def test_by_standing_club_mates_are_parted_by_the_least_move():
    clubs = {0: 0, 3: 0}
    [tables] = plan([4, 4, 4], 1, Wishes(clubs=clubs, ranks=range(12)), Random(0))
    assert not any(mates_at(table, clubs) for table in tables)
    assert set(tables[2]) == {8, 9, 10, 11}


@pytest.mark.parametrize("seed", range(3))
def test_by_standing_a_hall_whose_clubs_lead_in_turn_is_still_spread(seed):
    _, shares = drawn((9, 8, 8, 8, 7, 7, 6, 6, 6, 5, 5, 5), 1, seed, ranks=range(80))
    assert {count for share in shares for count in share} == {1}


def test_a_wish_to_sit_together_outweighs_the_club():
    tables, shares = drawn((4, 4, 4, 4), 1, together=[(0, 1)])
    assert (0, 1) in meetings(tables)
    assert shares.count([1, 1, 2]) == 2


def test_no_club_keeps_getting_the_first_seat():
    clubs = numbered_by_club((20, 20))
    assert {clubs[table[0]] for table in plan([4] * 10, 1, Wishes(clubs=clubs), Random(0))[0]} == {0, 1}
