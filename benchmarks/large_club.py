"""The large demo club, and timing its pages against a bare view that renders 60 × 10 integers."""

from collections.abc import Callable
from functools import cache
from statistics import median
from time import perf_counter

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import site
from benchmarks.measuring import Figure

site.start()

from clubs.models import DEMO, User  # noqa: E402
from games.demo.club import LARGE, make_demo_club  # noqa: E402

_ROUNDS = 25


class LargeClub:
    def __init__(self) -> None:
        self.club = make_demo_club(LARGE)
        self.client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
        self.client.force_login(User.objects.get(username=DEMO))

    def figure(self, name: str, address: str, most: float, before: Callable[[], object] = lambda: None) -> Figure:
        first, bare, measured = self._seconds(address), [], []
        for _ in range(_ROUNDS):
            bare.append(self._seconds("/bare/table/"))
            before()
            measured.append(self._seconds(address))
        with CaptureQueriesContext(connection) as queries:
            self._seconds(address)
        times = f"{median(measured) * 1000:.1f} ms against {median(bare) * 1000:.1f} ms"
        detail = f"{times}, {len(queries)} queries, the first time {first * 1000:.0f} ms"
        return Figure(name, median(measured) / median(bare), detail, most=most)

    def _seconds(self, address: str) -> float:
        started = perf_counter()
        if (status := self.client.get(address).status_code) != 200:
            raise RuntimeError(f"{address} was answered with {status}.")
        return perf_counter() - started


large_club = cache(LargeClub)  # made once for all the benchmarks of a run
