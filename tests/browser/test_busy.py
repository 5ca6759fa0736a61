"""While a long job holds the database, whatever is sent waits, says so, and goes through by itself."""

import pytest
from playwright.sync_api import expect

from games.models import Attendance, Evening, TableCard
from korttikerho.server import busy
from scoring import read_log
from tests.browser.looking import key, saved
from tests.doing import stored_game
from tests.korttikerho.locking import long_job, on_sqlite

pytestmark = on_sqlite


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(busy, "PATIENCE", 0.05)


def is_told(page):
    expect(page.get_by_text("tekee pitkää työtä").locator("visible=true")).to_be_visible()


def test_a_form(visit, club):
    page = visit("/c/kerho/members/add/")
    page.locator("textarea").fill("Aino Esimerkki\nEino Kokeilu")
    with long_job():
        page.locator("main .button.primary").click()
        with page.expect_response(lambda answer: answer.status == 503):
            is_told(page)
    expect(page.get_by_text("Eino Kokeilu").first).to_be_attached()
    page.wait_for_function("() => !document.querySelector('[data-busy]')")
    assert club.members.count() == 2


def test_a_page_that_writes(visit, members):
    page = visit("/c/kerho/members/")
    with long_job():
        page.goto(page.url.replace("members", "print/cards"))
        is_told(page)
    expect(page.locator("[data-busy]")).to_have_count(0)
    assert TableCard.objects.exists()


def test_a_tick(visit, club, members):
    page = visit(Evening.objects.create(club=club, date=club.today(), status="open").get_absolute_url())
    with long_job():
        page.get_by_label("Aino Esimerkki").click()
        is_told(page)
        expect(page.get_by_label("Aino Esimerkki")).to_be_checked()
    with page.expect_response(lambda answer: answer.ok and answer.request.method == "POST"):
        expect(page.locator("#request-failed")).to_be_hidden()
    assert Attendance.objects.get().member == members[0]


def test_a_tap(visit, club, members):
    game = stored_game(club, members, read_log("game = ristiseiska\nplayers = A, B, C, D\nA: C7\nB: C6\nC: C8"))
    page = visit(f"{game.get_absolute_url()}play/")
    with long_job():
        key(page, "C-low").click()
        is_told(page)
    saved(page, 4)
    assert len(game.entries()) == 4
