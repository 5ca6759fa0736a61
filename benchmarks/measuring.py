"""Timing that a busy machine disturbs as little as possible."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from time import perf_counter


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    detail: str
    least: float = 0
    most: float = inf
    unit: str = "×"

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        goals = [f"≥ {self.least:g}"] * (self.least > 0) + [f"≤ {self.most:g}"] * (self.most < inf)
        goal = ", ".join(goals) or "none"
        verdict = "ok    " if self.met else "MISSED"
        return f"{verdict} {self.name}: {round(self.value, 2):g}{self.unit} (goal {goal}; {self.detail})"


def best_seconds(*jobs: Callable[[], object], rounds: int = 7) -> list[float]:
    """Each job's best time. The jobs take turns, so a slow spell hits them all."""
    best = [inf] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            start = perf_counter()
            job()
            best[index] = min(best[index], perf_counter() - start)
    return best
