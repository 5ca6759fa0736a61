"""Phones that tap by their tables' cards as the real screen does, and the organiser's pages that watch them."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from random import Random
from threading import Event, Thread
from time import perf_counter
from uuid import uuid4

from django.db import connection, transaction
from django.test import Client

from benchmarks.faults.server import Browser, Server
from clubs.models import Club, Member, User
from games import store
from games.models import Evening, Game, TableCard
from scoring.actions import Entry
from scoring.registry import GAMES

_MOVES_BEFORE = 200  # so that each tap replays a game well under way
_POLL = 2.5  # seconds
_RETRY = 0.1


class Table:
    def __init__(self, game: Game, entries: list[Entry], card: TableCard) -> None:
        phone = Client(headers={"Host": "localhost"})
        phone.get(f"/t/{card.secret}/")
        self.cookies = phone.cookies
        self.game, self._address, self._entries = game, game.get_absolute_url(), entries
        self.acknowledged = game.revision
        self.seconds: list[float] = []
        self.waits: list[float] = []  # at each answer, since that tap was first sent
        self.failures: Counter[tuple[int, str]] = Counter()  # by status and heading
        self._token, self._waited = uuid4(), 0.0

    def tap(self, browser: Browser) -> bool:
        """The next move, or the same one again if it was not acknowledged."""
        seat, action = self._entries[self.acknowledged]
        started = perf_counter()
        fields = {"revision": self.acknowledged, "token": self._token, "seat": seat, "action": action}
        status, page = browser.ask(f"{self._address}tap/", fields)
        self.waits.append(waited := self._waited + perf_counter() - started)
        self._waited = 0 if status == 200 else waited + _RETRY
        if status == 200:
            self.seconds.append(perf_counter() - started)
            self.acknowledged, self._token = self.acknowledged + 1, uuid4()
        else:
            self.failures[status, "".join(re.findall("<h1>(.*?)</h1>", page)[:1])] += 1
        return status == 200

    def keep_tapping(self, browser: Browser, pause: float, over: Event) -> None:
        over.wait(Random(self.game.pk).random() * pause)
        while not over.is_set() and self.acknowledged < len(self._entries):
            started = perf_counter()
            over.wait(started + pause - perf_counter() if self.tap(browser) else _RETRY)

    def is_intact(self) -> bool:
        """Every acknowledged move is stored once and in order, and at most the one being sent beyond them."""
        stored = self.game.entries()
        return stored == self._entries[: len(stored)] and len(stored) - self.acknowledged in (0, 1)


class Room:
    @transaction.atomic
    def __init__(self, tables: int) -> None:
        name = uuid4().hex
        club, user, client = Club.objects.create(slug=name), User.objects.create(username=name), Client()
        club.add_organiser(user)
        client.force_login(user)
        self._cookies = client.cookies
        self._evening = Evening.objects.create(club=club, date=club.today(), status=Evening.Status.OPEN, round=1)
        setup, self.tables, self.failed_looks = GAMES["skip-bo"].setup(4), [], 0
        plays = (setup.game.play_out(setup, Random(seed)) for seed in count())
        long_plays = (play for play in plays if len(play) > 2 * _MOVES_BEFORE)
        for card, entries in zip(TableCard.up_to(club, tables), long_plays, strict=False):
            number = card.number
            members = [Member.add(club, f"Pelaaja {number}{seat}") for seat in "abcd"]
            game = store.add_game(
                store.add_sitting(self._evening, setup.game, members, round=1, table=number), self._evening, setup
            )
            store.add_entries(game, entries[:_MOVES_BEFORE])
            self.tables.append(Table(game, entries, card))

    @contextmanager
    def playing(self, server: Server, *, pause: float, watchers: int = 0) -> Iterator[None]:
        """Every other watcher follows one table's moves, and the rest the evening's big screen."""
        over, big_screen = Event(), f"{self._evening.get_absolute_url()}screen/"
        pages = [
            f"{table.game.get_absolute_url()}play/" if at % 2 else big_screen for at, table in enumerate(self.tables)
        ]
        phones = [(table, Browser(server, table.cookies)) for table in self.tables]
        for table, phone in phones:  # a table's screen is open before its first tap
            phone.ask(f"{table.game.get_absolute_url()}play/")
        threads = [Thread(target=table.keep_tapping, args=[phone, pause, over]) for table, phone in phones]
        threads += [
            Thread(target=self._watch, args=[Browser(server, self._cookies), *numbered_page, over])
            for numbered_page in enumerate(pages[:watchers])
        ]
        connection.close()
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            over.set()
            for thread in threads:
                thread.join()

    @property
    def failures(self) -> Counter[tuple[int, str]]:
        return sum((table.failures for table in self.tables), Counter())

    @property
    def seconds(self) -> list[float]:
        return sorted(duration for table in self.tables for duration in table.seconds)

    def damaged_tables(self) -> int:
        return sum(not table.is_intact() for table in self.tables)

    def _watch(self, browser: Browser, number: int, address: str, over: Event) -> None:
        seen = ""  # so all begin by redrawing, as after a result
        over.wait(Random(number).random() * _POLL)
        while not over.is_set():
            status, page = browser.ask(f"{address}?seen={seen}")
            self.failed_looks += status not in (200, 204)
            seen = next(iter(re.findall(r'(?:data-revision="|seen=)(\d+)', page)), seen)
            over.wait(_POLL)
