from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from random import Random
from time import sleep

from benchmarks.faults.room import Room
from benchmarks.faults.server import Server
from benchmarks.measuring import Figure

_TABLES = _WATCHERS = _KILLS = 50
_LOAD_LASTS = 60  # seconds


def full_room(server: Server, pause: int, goal: float = inf) -> Iterator[Figure]:
    room = Room(_TABLES)
    with room.playing(server, pause=pause, watchers=_WATCHERS):
        sleep(_LOAD_LASTS)
    seconds = room.seconds
    detail = (
        f"{len(seconds)} taps, median {seconds[len(seconds) // 2] * 1000:.0f} ms, slowest {seconds[-1] * 1000:.0f} ms"
    )
    name = f"A tap's 95th percentile, each table tapping every {pause} s"
    yield Figure(name, seconds[len(seconds) * 95 // 100] * 1000, detail, most=goal, unit=" ms")
    yield _none(
        "Failed requests", room.failures.total() + room.failed_looks, str(dict(room.failures) or "no tap failed")
    )
    yield _none("Tables with a lost or doubled move", room.damaged_tables(), f"of {_TABLES}")
    yield Figure("The server's memory", server.peak_megabytes, "its peak", most=150, unit=" MB")


def kills(server: Server) -> Iterator[Figure]:
    room, random = Room(20), Random(0)
    with room.playing(server, pause=0):
        for _ in range(_KILLS):
            sleep(random.uniform(0.4, 0.8))
            server.kill()
            server.start()
        sleep(1)
    answered = {failure: times for failure, times in room.failures.items() if failure[0]}
    yield _none(
        f"Tables with a lost or doubled move after {_KILLS} kills", room.damaged_tables(), f"{len(room.seconds)} taps"
    )
    yield _none("Resent taps that were refused", sum(answered.values()), str(answered or "all were taken once"))


def full_disk(server: Server, folder: Path) -> Iterator[Figure]:
    room, ballast = Room(5), folder / "ballast"
    with room.playing(server, pause=0.05):
        sleep(1)
        with suppress(OSError), ballast.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(4096))
        sleep(10)
        ballast.unlink()
        taps_while_full = len(room.seconds)
        sleep(2)
    told = room.failures[500, "The disk is full"]
    yield Figure("Taps answered “The disk is full”", told, "each was sent again", least=1, unit="")
    yield _none("Taps that failed in other words", room.failures.total() - told, str(dict(room.failures)))
    yield Figure(
        "Taps saved once there was room", len(room.seconds) - taps_while_full, "with no restart", least=1, unit=""
    )
    yield _none("Tables with a lost or doubled move", room.damaged_tables(), f"{len(room.seconds)} taps")


def _none(name: str, count: int, detail: str) -> Figure:
    return Figure(name, count, detail, most=0, unit="")
