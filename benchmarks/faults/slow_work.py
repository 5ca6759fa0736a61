"""An organiser's slow jobs, one after another, while another club's tables tap on the same server."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from subprocess import DEVNULL, run
from time import perf_counter, sleep
from uuid import uuid4

from django.db import transaction
from django.test import Client

from benchmarks.faults.room import Room
from benchmarks.faults.server import MANAGE, Browser, Server
from benchmarks.measuring import Figure
from benchmarks.members import member_list
from clubs.models import Club, Member, User
from games.evenings.attendance import check_in
from games.models import Evening, Game, HouseRules, RatedEvening, ResultImport
from korttikerho.backups import club_file

_TABLES, _PAUSE = 10, 0.5
_MEMBERS, _ENTRANTS, _IN_THE_DRAW, _WEEKS, _GAMES_A_WEEK = 2000, 100, 600, 500, 10
_TOLD_TO_WAIT = 503

Job = Callable[[], bool]  # says whether it had its effect


def slow_work(server: Server, folder: Path) -> Iterator[Figure]:
    leader = _Leader(server)
    yield from _beside(server, f"Importing {_MEMBERS} members", partial(leader.import_members, folder))
    yield from _beside(server, f"Pasting {_ENTRANTS} entrants", leader.paste_entrants)
    check_in(leader.tournament, leader.club.members.all()[: _IN_THE_DRAW - _ENTRANTS])
    yield from _beside(server, f"A draw for about {_IN_THE_DRAW}", leader.draw)
    results = leader.old_results()
    yield from _beside(server, f"Importing {_WEEKS * _GAMES_A_WEEK} games", partial(leader.import_results, results))
    yield from _beside(server, "The first ratings", leader.open_ratings)
    yield from _beside(server, "Undoing that import", leader.undo_import)
    leader.import_results(results)
    yield from _beside(server, "A take-back", partial(leader.take_back, leader.deputys_file()), may_hold_up=True)


def _beside(server: Server, name: str, job: Job, *, may_hold_up: bool = False) -> Iterator[Figure]:
    room = Room(_TABLES)
    with room.playing(server, pause=_PAUSE):
        sleep(2 * _PAUSE)
        started = perf_counter()
        is_done = job()
        seconds = perf_counter() - started
        sleep(2 * _PAUSE)
    waits = [wait for table in room.tables for wait in table.waits]
    detail = f"{len(room.seconds)} taps beside {seconds:.1f} s of work"
    yield Figure(f"{name}: a tap's longest wait", max(waits), detail, most=inf if may_hold_up else 1, unit=" s")
    failed = sum(times for (status, _heading), times in room.failures.items() if status != _TOLD_TO_WAIT)
    faults = {"failed taps": failed, "damaged tables": room.damaged_tables(), "jobs left undone": int(not is_done)}
    yield Figure(f"{name}: faults", sum(faults.values()), str(faults), most=0, unit="")


class _Leader:
    def __init__(self, server: Server) -> None:
        name, client = uuid4().hex, Client()
        self.club, user = Club.objects.create(slug=name), User.objects.create(username=name)
        self.club.add_organiser(user)
        HouseRules.objects.bulk_create(HouseRules.of(self.club).values())
        client.force_login(user)
        self.tournament = Evening.objects.create(
            club=self.club, date=self.club.today(), kind=Evening.Kind.TOURNAMENT, status=Evening.Status.OPEN
        )
        self._browser = Browser(server, client.cookies, whole_pages=True, patience=300)
        self._home, self._games = self.club.get_absolute_url(), Game.objects.of(self.club)

    def import_members(self, folder: Path) -> bool:
        run([*MANAGE, "import_members", self.club.slug, member_list(folder, 0, _MEMBERS)], stdout=DEVNULL, check=True)
        return self.club.members.count() > _MEMBERS * 0.9  # a few are each other's look-alikes

    def paste_entrants(self) -> bool:
        """Half are members, and half new."""
        known = [member.name for member in self._plainly_named(_ENTRANTS // 2)]
        names = "\n".join([*known, *(f"Vieras {uuid4().hex[:8]}" for _ in known)])
        self._browser.ask(f"{self.tournament.get_absolute_url()}entrants/", {"names": names})
        return self.tournament.attendances.count() == _ENTRANTS

    def draw(self) -> bool:
        self._browser.ask(f"{self.tournament.get_absolute_url()}rounds/1/draw/", {"game": "skip-bo", "rounds": 4})
        return self.tournament.sittings.filter(round=4).exists()

    def old_results(self) -> str:
        random, players, rows = Random(0), self._plainly_named(60), ["Date;Table;Player;Cards left"]
        for week in range(_WEEKS, 0, -1):
            day = self.club.today() - timedelta(weeks=week)
            for number, member in enumerate(random.sample(players, 4 * _GAMES_A_WEEK)):
                rows.append(f"{day};{number // 4 + 1};{member.name};{number % 4 and random.randint(1, 20)}")
        return "\n".join(rows)

    def import_results(self, text: str) -> bool:
        self._browser.ask(f"{self._home}import/", {"game": "skip-bo", "text": text, "save": ""})
        return self._games.count() == _WEEKS * _GAMES_A_WEEK

    def open_ratings(self) -> bool:
        status, _page = self._browser.ask(f"{self._home}players/?game=skip-bo")
        return status == 200 and RatedEvening.objects.filter(evening__club=self.club).count() == _WEEKS

    def undo_import(self) -> bool:
        record = ResultImport.objects.get(club=self.club)
        self._browser.ask(f"{self._home}import/{record.public_id}/undo/", {"undo": ""})
        return not self._games.exists()

    def deputys_file(self) -> bytes:
        """With one member whom this computer lacks."""
        club_file.as_download(self.club, None)  # what the deputy started from
        with transaction.atomic():
            Member.add(self.club, "Sijaisen Lisäämä")
            content = club_file.as_download(self.club, None).content
            transaction.set_rollback(True)
        return content

    def take_back(self, content: bytes) -> bool:
        self._browser.upload(f"{self._home}settings/backups/take-back/", content)
        return Member.objects.filter(club__public_id=self.club.public_id, family_name="Lisäämä").exists()

    def _plainly_named(self, count: int) -> list[Member]:
        """With no namesake, so that no page stops to ask who is meant."""
        members = list(self.club.members.order_by("pk"))
        bearers = Counter(member.name for member in members)
        return [member for member in members if bearers[member.name] == 1][:count]
