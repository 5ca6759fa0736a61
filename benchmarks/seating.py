"""Planning tables of four: the slowest of many seeds, any pair that meets twice, and any club-mates who meet."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from time import perf_counter

from benchmarks.measuring import Figure
from scoring.seating.clubs import Clubs, fewest_mates, mates_at, numbered_by_club
from scoring.seating.plan import EFFORT, Wishes, meetings, plan

_TOURNAMENTS = ((16, 5), (20, 5), (24, 5), (32, 7), (40, 8), (60, 10))
_CLUBS = (
    ((9, 8, 8, 8, 7, 7, 6, 6, 6, 5, 5, 5), 4),
    ((9, 8, 8, 7, 6, 6), 4),
    ((11, 11, 11, 11), 6),  # one of each club at every table
    ((30, 20, 10, 10, 10), 4),  # the hosts outnumber the tables
    ((12, 12), 4),  # a friendly
)
_SEEDS = 50


def run() -> Iterator[Figure]:
    for players, rounds in _TOURNAMENTS:
        yield from _day(f"{players} players × {rounds} rounds", players, rounds, {})
    for sizes, rounds in _CLUBS:
        name = f"{sum(sizes)} players of {len(sizes)} clubs × {rounds} rounds"
        yield from _day(name, sum(sizes), rounds, numbered_by_club(sizes))
    # Everyone has met before, so no plan is free and the search uses all its effort.
    random = Random(1)
    wishes = Wishes(met_this_season={pair: random.randint(1, 3) for pair in combinations(range(200), 2)})
    started = perf_counter()
    plan([4] * 50, 1, wishes, random)
    yield Figure("One round for 200 players", perf_counter() - started, "with a season behind", most=2, unit=" s")


def _day(name: str, players: int, rounds: int, clubs: Clubs) -> Iterator[Figure]:
    slowest, repeats, mates = 0.0, 0, 0
    for seed in range(_SEEDS):
        started = perf_counter()
        drawn = plan([4] * (players // 4), rounds, Wishes(clubs=clubs), Random(seed), effort=8 * EFFORT)
        slowest = max(slowest, perf_counter() - started)
        tables = [table for round_tables in drawn for table in round_tables]
        repeats += sum(times - 1 for times in meetings(tables).values())
        mates += sum(mates_at(table, clubs) for table in tables) - rounds * fewest_mates(players // 4, clubs)
    yield Figure(f"{name}, time", slowest, f"the slowest of {_SEEDS} seeds", most=5, unit=" s")
    yield Figure(f"{name}, repeated pairs", repeats, f"in all {_SEEDS}", most=0, unit="")
    if clubs:
        yield Figure(f"{name}, club-mates who need not have met", mates, f"in all {_SEEDS}", most=0, unit="")
