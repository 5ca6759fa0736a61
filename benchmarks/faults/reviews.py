"""A full room taps, while more reviews are asked for than can be made in the time."""

import html
import re
from collections.abc import Iterator
from datetime import timedelta
from random import Random
from threading import Event, Thread
from time import sleep

from django.db import transaction
from django.test import Client

from benchmarks.faults.room import Room
from benchmarks.faults.server import Browser, Server
from benchmarks.measuring import Figure
from clubs.models import Member
from games import store
from games.models import Game, GameReview
from scoring import Log
from scoring.registry import GAMES
from scoring.verdict import judge

_TABLES = _WATCHERS = 50
_READERS = 10
_DEALS_EACH = 10
_LASTS = 60  # seconds
_POLL = 2


class _Reader:
    """Opens one deal's review, waits for it as the page does, and goes on to the next."""

    def __init__(self, server: Server, client: Client, games: list[Game]) -> None:
        self._pages, self._parts = Browser(server, client.cookies, whole_pages=True), Browser(server, client.cookies)
        self._addresses = [f"{game.get_absolute_url()}review/" for game in games]
        self.failures = 0

    def read(self, over: Event) -> None:
        over.wait(Random(self._addresses[0]).random() * _POLL)
        waiting_on = ""
        while self._addresses and not over.is_set():
            status, page = self._parts.ask(waiting_on) if waiting_on else self._pages.ask(self._addresses.pop())
            self.failures += status not in (200, 204) or "could not be worked out" in page
            if status == 200:
                waiting_on = html.unescape("".join(re.findall(r'hx-get="([^"]+)"', page)))
            over.wait(_POLL)


def asked_for(server: Server) -> Iterator[Figure]:
    room, client, over = Room(_TABLES), Client(), Event()
    games = _finished_deals(room, _READERS * _DEALS_EACH)
    client.force_login(games[0].evening.club.roles.get().user)
    readers = [_Reader(server, client, games[start::_READERS]) for start in range(_READERS)]
    threads = [Thread(target=reader.read, args=[over]) for reader in readers]
    with room.playing(server, pause=2, watchers=_WATCHERS):
        for thread in threads:
            thread.start()
        sleep(_LASTS)
        over.set()
        for thread in threads:
            thread.join()
    seconds, failures = (
        room.seconds,
        room.failures.total() + room.failed_looks + sum(reader.failures for reader in readers),
    )
    name = f"A tap's 95th percentile while {_READERS} pages ask for reviews"
    detail = f"{len(seconds)} taps, median {seconds[len(seconds) // 2] * 1000:.0f} ms"
    yield Figure(name, seconds[len(seconds) * 95 // 100] * 1000, detail, most=100, unit=" ms")
    made = GameReview.objects.filter(game__in=games).count()
    yield Figure("Reviews made meanwhile", made, f"in {_LASTS} s", least=1, unit="")
    yield Figure("Failed requests", failures, "taps, watchers and reviews", most=0, unit="")
    yield Figure("Tables with a lost or doubled move", room.damaged_tables(), f"of {_TABLES}", most=0, unit="")


@transaction.atomic
def _finished_deals(room: Room, count: int) -> list[Game]:
    """On an earlier evening of the room's club."""
    club, setup = room.tables[0].game.evening.club, GAMES["ristiseiska"].setup(4)
    evening = store.evening_on(club, club.today() - timedelta(days=7))
    members = [Member.add(club, f"Seiskaaja {letter}") for letter in "abcd"]
    games = []
    for seed in range(count):
        log = Log(setup, tuple("abcd"), tuple(setup.game.play_out(setup, Random(seed))))
        games.append(store.add_log(store.add_sitting(evening, setup.game, members), log))
        store.add_judged_result(games[-1], judge(log))
    return games
