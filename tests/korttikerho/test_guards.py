import gzip
import logging
import sqlite3
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.db.models import F
from django.test import Client

from clubs.models import Guess, Member, MemberLink
from clubs.throttle import MOST_GUESSES
from korttikerho.server.logs import DiscreetFormatter
from tests.doing import text_of

ADD = "/c/kerho/members/add/"
OURS = {"Origin": "http://testserver"}


def test_guessing_one_password_shuts_out_neither_the_room_nor_the_owner_elsewhere(organiser, scorer, stranger):
    for client in (organiser, scorer):
        client.user.set_password("oikea salasana")
        client.user.save()

    def answer(username, password="oikea salasana", address="127.0.0.1"):
        page = stranger.post("/sign-in/", {"username": username, "password": password}, REMOTE_ADDR=address)
        return "in" if page.status_code == 302 else "wait" if "Wait ten minutes" in text_of(page) else "wrong"

    assert {answer("scorer") for _ in range(MOST_GUESSES + 1)} == {"in"}
    assert {answer("Leader", "arvaus") for _ in range(MOST_GUESSES)} == {"wrong"}
    assert [answer("leader"), answer("scorer"), answer("leader", address="127.0.0.2")] == ["wait", "in", "in"]
    Guess.objects.update(at=F("at") - timedelta(minutes=11))
    assert answer("leader") == "in"


@pytest.fixture
def browser_like(organiser):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    client.cookies = organiser.cookies
    return client


def send_again(client, page):
    return client.post(
        ADD, {**dict(page.context["fields"]), "csrfmiddlewaretoken": page.context["csrf_token"]}, headers=OURS
    )


def test_an_expired_form_can_be_sent_again_as_it_was(club, browser_like):
    page = browser_like.post(ADD, {"names": "Aino <b>\nEino"}, headers=OURS)
    assert (page.status_code, "Aino &lt;b&gt;" in page.text, club.members.count()) == (403, True, 0)
    send_again(browser_like, page)
    assert club.members.count() == 2


@pytest.mark.parametrize(
    ("data", "headers"),
    [({"names": "Aino"}, {"Origin": "https://example.org"}), ({"names": "Aino"}, {}), ({"password": "Aino"}, OURS)],
)
def test_another_sites_form_and_a_password_are_never_handed_back(browser_like, data, headers):
    page = browser_like.post(ADD, data, headers=headers)
    assert (page.status_code, "Aino" in page.text, "Send it again" in page.text) == (403, False, False)


def test_a_form_whose_page_has_gone_shows_what_was_typed(organiser):
    page = organiser.post(
        "/c/kerho/members/00000000-0000-0000-0000-000000000000/edit/", {"notes": "Pitkä teksti"}, headers=OURS
    )
    assert (page.status_code, "Pitkä teksti" in page.text) == (404, True)


def test_a_full_disk_is_told_and_what_was_typed_is_kept(club, organiser, monkeypatch):
    def fail(*_arguments):
        cause = sqlite3.OperationalError("database or disk is full")
        cause.sqlite_errorname = "SQLITE_FULL"
        raise OperationalError from cause

    organiser.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(Member, "add", fail)
        page = organiser.post(ADD, {"names": "Aino"}, headers=OURS)
    assert (page.status_code, "The disk is full" in text_of(page)) == (500, True)
    send_again(organiser, page)
    assert club.members.count() == 1


def test_the_log_has_the_route_and_the_fault_but_no_secret_or_name(members, stranger, monkeypatch, caplog):
    def fail(_request, link):
        raise ValueError(link.member.name)

    monkeypatch.setattr("clubs.members.own_pages.let_in", fail)
    link, stranger.raise_request_exception = MemberLink.objects.create(member=members[0]), False
    stranger.get(link.get_absolute_url())
    (logged,) = (DiscreetFormatter().format(record) for record in caplog.records if record.levelno == logging.ERROR)
    assert ("GET /m/<slug:secret>/ answered 500" in logged, "in by_link" in logged, logged.endswith("ValueError")) == (
        True,
        True,
        True,
    )
    assert (link.secret in logged, "Aino" in logged) == (False, False)


def test_the_health_address_answers_any_host_and_tells_of_a_lost_database(stranger, monkeypatch):
    assert stranger.get("/health/", headers={"Host": "monitor.example.org"}).json() == {
        "app": "korttikerho",
        "status": "ok",
    }
    monkeypatch.setattr("korttikerho.server.health.connection", Mock(cursor=Mock(side_effect=OperationalError)))
    assert stranger.get("/health/").status_code == 503


def test_a_style_sheet_is_sent_compressed_and_only_once(stranger):
    address = "/static/korttikerho/css/base.css"
    plain, small = (stranger.get(address, headers={"Accept-Encoding": encoding}) for encoding in ("", "gzip"))
    assert gzip.decompress(small.getvalue()) == plain.getvalue()
    assert int(small["Content-Length"]) == len(small.content) < int(plain["Content-Length"]) / 2
    again = stranger.get(address, headers={"Accept-Encoding": "gzip", "If-None-Match": small["ETag"]})
    assert (again.status_code, again.getvalue()) == (304, b"")
