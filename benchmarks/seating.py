"""Planning tables of four: the slowest of many seeds, and any pair that meets twice."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from time import perf_counter

from benchmarks.measuring import Figure
from scoring.seating.plan import EFFORT, Wishes, meetings, plan

_TOURNAMENTS = ((16, 5), (20, 5), (24, 5), (32, 7), (40, 8), (60, 10))
_SEEDS = 50


def run() -> Iterator[Figure]:
    for players, rounds in _TOURNAMENTS:
        slowest, repeats = 0.0, 0
        for seed in range(_SEEDS):
            started = perf_counter()
            drawn = plan([4] * (players // 4), rounds, Wishes(), Random(seed), effort=8 * EFFORT)
            slowest = max(slowest, perf_counter() - started)
            repeats += sum(times - 1 for times in meetings(table for own in drawn for table in own).values())
        name = f"{players} players × {rounds} rounds"
        yield Figure(f"{name}, time", slowest, f"the slowest of {_SEEDS} seeds", most=5, unit=" s")
        yield Figure(f"{name}, repeated pairs", repeats, f"in all {_SEEDS}", most=0, unit="")
    # Everyone has met before, so no plan is free and the search uses all its effort.
    random = Random(1)
    wishes = Wishes(met_this_season={pair: random.randint(1, 3) for pair in combinations(range(200), 2)})
    started = perf_counter()
    plan([4] * 50, 1, wishes, random)
    yield Figure("One round for 200 players", perf_counter() - started, "with a season behind", most=2, unit=" s")
