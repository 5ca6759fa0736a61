"""A real server's memory while an organiser looks all through the large demo club, and then saves its file."""

import re
from collections import Counter, deque
from collections.abc import Iterator

from benchmarks.faults.server import Browser, Server
from benchmarks.large_club import large_club  # starts Django, so it comes before the models
from benchmarks.measuring import Figure
from benchmarks.occasions import turn_everything_on
from benchmarks.pages import links
from games.models import EveningTotals, RatedEvening

_VARYING = re.compile(r"[0-9a-f-]{36}|\d+")
_OF_EACH_SHAPE = 2


def run() -> Iterator[Figure]:
    large = large_club()
    turn_everything_on(large.club)
    home = large.club.get_absolute_url()
    for stored in (EveningTotals, RatedEvening):  # as after a restore, when the server has the most to work out
        stored.objects.all().delete()
    server = Server(1)
    try:
        browser = Browser(server, large.client.cookies, whole_pages=True)
        pages = _look_through(browser, home)
        _opened(browser, f"{home}settings/backups/", {"download": ""})
        yield Figure("The server's peak memory", server.peak_megabytes, f"{pages} pages", most=150, unit=" MB")
    finally:
        server.kill()


def _look_through(browser: Browser, home: str) -> int:
    waiting, seen, shapes = deque([home]), set(), Counter[str]()
    while waiting:
        shape = _VARYING.sub("", address := waiting.popleft())
        if address.startswith(home) and address not in seen and shapes[shape] < _OF_EACH_SHAPE:
            seen.add(address)
            shapes[shape] += 1
            waiting += links(address, _opened(browser, address))
    return len(seen)


def _opened(browser: Browser, address: str, fields: dict[str, object] | None = None) -> str:
    status, page = browser.ask(address, fields)
    if status not in (200, 302):
        raise RuntimeError(f"{address} was answered with {status}.")
    return page
