"""One page of every kind that links lead to from the large demo club's front page, and from an evening under way."""

import gzip
import re
from collections import deque
from collections.abc import Iterator
from html import unescape
from random import Random
from typing import Any
from urllib.parse import urljoin, urlsplit

from django.db import transaction
from django.test import Client
from django.urls import resolve

from benchmarks.large_club import large_club  # starts Django, so it comes before the models
from benchmarks.measuring import Figure
from clubs.models import Club
from games import store
from games.evenings.attendance import check_in
from games.models import Evening, Result
from scoring import replay

_LINK = re.compile(r'<a [^>]*?href="([^"#:]+)[#"]')
_STATIC = re.compile(r'(?:href|src)="(/static/[^"]+)"')
_NEEDED = re.compile(r'(?:url\(|from )"([^"]+)"')
_RARE_LETTERS = "latin-ext.woff2"  # fetched only by a page that has one, such as š


def run() -> Iterator[Figure]:
    large = large_club()
    pages = dict(_one_of_each_kind(large.client, large.club.get_absolute_url()))
    for kind, address in pages.items():
        yield large.figure(kind, address, 10)
    tonight = _evening_under_way(large.client, large.club)
    during = dict(_one_of_each_kind(large.client, tonight.get_absolute_url(), within=tonight.get_absolute_url()))
    for kind, address in {"games:home": large.club.get_absolute_url(), **during}.items():
        yield large.figure(f"{kind}, in an evening", address, 10)
    pages |= during
    weight, kind = max((_weight(large.client, address), kind) for kind, address in pages.items())
    yield Figure(f"The heaviest of {len(pages)} kinds of page", weight / 1000, kind, most=150, unit=" kB")


def _evening_under_way(client: Client, club: Club) -> Evening:
    """Every member has come, two rounds are in and the third is drawn."""
    address = client.post(f"{club.get_absolute_url()}evenings/tonight/")["Location"]
    evening, random = Evening.objects.get(club=club, status=Evening.Status.OPEN), Random(0)
    check_in(evening, club.members.playing())
    for number in (1, 2, 3):
        client.post(f"{address}rounds/{number}/draw/", {"game": "ristiseiska"})
        with transaction.atomic():
            for sitting in evening.sittings.filter(round=number) if number < 3 else ():
                setup = sitting.card_game.setup(len(sitting.members))
                outcome = replay(setup, setup.game.play_out(setup, random)).table.outcome()
                store.add_result(store.add_game(sitting, evening, setup), outcome, evidence=Result.Evidence.REPORTED)
    return evening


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
    return [urljoin(address, unescape(link)) for link in _LINK.findall(page)]


def _weight(client: Client, address: str) -> int:
    """The bytes sent to an empty cache, with every picture that the styles name, used or not."""
    waiting, sizes = [address], {}
    while waiting:
        if (own := waiting.pop()) in sizes or own.endswith(_RARE_LETTERS):
            continue
        response = client.get(own)
        body = response.getvalue()
        sizes[own] = len(body) + len(response.serialize_headers())
        if own == address:
            waiting += _STATIC.findall(_text(response, body))
        elif own.endswith((".css", ".js")):
            waiting += [urljoin(own, path) for path in _NEEDED.findall(_text(response, body))]
    return sum(sizes.values())


def _text(response: Any, body: bytes) -> str:
    return (gzip.decompress(body) if response.get("Content-Encoding") == "gzip" else body).decode()
