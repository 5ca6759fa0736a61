"""A tap and a replay step at move 600 of a Skip-Bo game, against a bare logged-in view."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from statistics import median
from time import perf_counter
from typing import Any
from uuid import uuid4

from django.test import Client

from benchmarks import site
from benchmarks.measuring import Figure
from scoring import Log
from scoring.registry import GAMES

site.start()

from clubs.models import Club, Member, User  # noqa: E402
from games import store  # noqa: E402

_MOVE = 600
_ROUNDS = 100


def run() -> Iterator[Figure]:
    club, user, log = Club.objects.create(slug="bench"), User.objects.create(username="bench"), _long_game()
    club.add_organiser(user)
    members = [Member.add(club, name) for name in log.players]
    client = Client(headers={"Host": "localhost", "HX-Request": "true", "Accept-Encoding": "gzip"})
    client.force_login(user)

    def stored(moves: int | None) -> str:
        sitting = store.add_sitting(store.evening_on(club, club.today()), log.setup.game, members)
        return store.add_log(sitting, replace(log, entries=log.entries[:moves])).get_absolute_url()

    whole, (seat, action) = stored(None), log.entries[_MOVE - 1]
    timings: dict[str, list[float]] = {"bare": [], "tap": [], "replay step": []}
    sizes = {}

    def measure(name: str, address: str, data: dict[str, Any] | None = None) -> None:
        started = perf_counter()
        response = client.post(address, data) if data else client.get(address)
        timings[name].append(perf_counter() - started)
        if response.status_code != 200:
            raise RuntimeError(f"The {name} was answered with {response.status_code}.")
        sizes[name] = len(response.serialize_headers()) + len(response.content)

    for game in [stored(_MOVE - 1) for _ in range(_ROUNDS)]:
        for _ in range(3):  # its median is then that of a warm view, the hardest to compare with
            measure("bare", "/bare/")
        measure("tap", f"{game}tap/", {"revision": _MOVE - 1, "token": uuid4(), "seat": seat, "action": action})
        measure("replay step", f"{whole}replay/{_MOVE}/")
    bare = median(timings.pop("bare"))
    for name, seconds in timings.items():
        detail = f"{median(seconds) * 1000:.1f} ms against {bare * 1000:.2f} ms"
        yield Figure(f"A {name} at move {_MOVE}", median(seconds) / bare, detail, most=15)
        yield Figure(f"A {name} on the wire", sizes[name] / 1000, "gzipped, with headers", most=10, unit=" kB")


def _long_game() -> Log:
    setup = GAMES["skip-bo"].setup(4)
    games = ([entry for entry in setup.game.play_out(setup, Random(seed)) if entry.action.is_move] for seed in count())
    return Log(setup, ("Aino", "Eino", "Helmi", "Toivo"), tuple(next(game for game in games if len(game) > _MOVE)))
