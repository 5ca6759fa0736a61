"""One page of every kind that links lead to in the large demo club: as it is made, and on each of some occasions."""

import gzip
import re
from collections import deque
from collections.abc import Iterator
from html import unescape
from typing import Any
from urllib.parse import urljoin, urlsplit

from django.test import Client
from django.urls import resolve

from benchmarks.large_club import large_club  # starts Django, so it comes before the models
from benchmarks.measuring import Figure
from benchmarks.occasions import championship_under_way, evening_under_way, turn_everything_on
from games.deals.sittings.begun_offline import BLANK_ID
from games.models import Championship, Evening

_LINK = re.compile(r'<a [^>]*?href="([^"#:]+)[#"]')
_STATIC = re.compile(r'(?:href|src)="(/static/[^"]+)"')
_NEEDED = re.compile(r'(?:url\(|from )"([^"]+)"')
_CHANGED = ("games:home", "games:calendar", "games:evening", "clubs:member")  # by what a club turns on
_RARE_LETTERS = "latin-ext.woff2"  # fetched only by a page that has one, such as š


def run() -> Iterator[Figure]:
    large = large_club()
    client, club, home = large.client, large.club, large.club.get_absolute_url()
    pages: dict[str, str] = {}

    def timed(occasion: str, found: dict[str, str]) -> Iterator[Figure]:
        pages.update(found)
        return (large.figure(f"{kind}{occasion}", address, 10) for kind, address in found.items())

    def from_evening(evening: Evening) -> dict[str, str]:
        return dict(_one_of_each_kind(client, evening.get_absolute_url(), within=evening.get_absolute_url()))

    yield from timed("", dict(_one_of_each_kind(client, home)))
    yield from timed(", in an evening", {"games:home": home} | from_evening(evening_under_way(client, club)))
    turn_everything_on(club)
    found = dict(_one_of_each_kind(client, home))
    yield from timed(", all turned on", {kind: found[kind] for kind in found if kind not in pages or kind in _CHANGED})
    yield from timed(", after a championship", from_evening(Championship.objects.get().evening))
    contest = championship_under_way(client, club)
    results = {"games:championship-results": f"{contest.get_absolute_url()}championship/results/"}
    yield from timed(", in a championship", from_evening(contest) | results)
    weight, kind = max((_weight(client, address), kind) for kind, address in pages.items())
    yield Figure(f"The heaviest of {len(pages)} kinds of page", weight / 1000, kind, most=150, unit=" kB")


def _one_of_each_kind(client: Client, start: str, within: str = "") -> Iterator[tuple[str, str]]:
    waiting, seen = deque([start]), set()
    while waiting:
        address = waiting.popleft()
        if (kind := resolve(urlsplit(address).path).view_name) in seen or not address.startswith(within):
            continue
        seen.add(kind)
        response = client.get(address, follow=True)
        if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
            if not response.redirect_chain:
                yield kind, address
            waiting += links(address, _text(response, response.content))


def links(address: str, page: str) -> list[str]:
    """Less those of a blank score sheet, which a script has yet to fill in."""
    return [urljoin(address, unescape(link)) for link in _LINK.findall(page) if str(BLANK_ID) not in link]


def _weight(client: Client, address: str) -> int:
    """The bytes sent to an empty cache, with every picture that the styles name, used or not."""
    waiting, sizes = [address], {}
    while waiting:
        if (url := waiting.pop()) in sizes or url.endswith(_RARE_LETTERS):
            continue
        response = client.get(url)
        body = response.getvalue()
        sizes[url] = len(body) + len(response.serialize_headers())
        if url == address:
            waiting += _STATIC.findall(_text(response, body))
        elif url.endswith((".css", ".js")):
            waiting += [urljoin(url, path) for path in _NEEDED.findall(_text(response, body))]
    return sum(sizes.values())


def _text(response: Any, body: bytes) -> str:
    return (gzip.decompress(body) if response.get("Content-Encoding") == "gzip" else body).decode()
