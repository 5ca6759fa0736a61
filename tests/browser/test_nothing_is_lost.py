"""A bouncing finger, a poor network and several phones each leave one right log."""

import errno
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scoring import read_log
from scoring.actions import STOP
from tests.browser.looking import key, saved
from tests.doing import stored_game

pytestmark = pytest.mark.postgres

OPENED = read_log("game = ristiseiska\nplayers = A, B, C, D\nA: C7\nB: C6\nC: C8")


@pytest.fixture
def game(club, members):
    return stored_game(club, members, OPENED)


@pytest.fixture
def phone(visit, game):
    return lambda: visit(f"{game.get_absolute_url()}play/")


def added(game):
    return [str(action) for _, action in game.entries()[3:]]


def stop_watching(page):
    """As a tab does when it is in the background."""
    page.route("**/play/?seen=*", lambda route: None)


def test_a_double_tap_plays_one_card_though_the_next_is_already_under_the_finger(phone, game):
    page = phone()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    box = key(page, "C-low").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.dblclick(*middle)
    saved(page, 4)
    page.clock.run_for(600)
    page.mouse.click(*middle)
    expect(page.get_by_text("Liian nopea")).to_be_visible()
    expect(key(page, "C-low")).to_have_accessible_name("risti 4")
    page.clock.resume()
    key(page, "pass").click()
    saved(page, 5)
    assert added(game) == ["C5", "pass"]


def test_a_retry_after_a_lost_reply_is_not_a_second_move(phone, game):
    page = phone()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/tap/", lose_the_reply, times=1)
    key(page, "pass").click()
    saved(page, 4)
    assert (added(game), game.events.count()) == (["pass"], 4)


def test_offline_the_screen_says_so_keeps_the_tap_and_sends_it_later(phone, game):
    page = phone()
    page.context.set_offline(True)
    expect(page.get_by_text("Ei yhteyttä")).to_be_visible()
    key(page, "C-low").click()
    expect(page.get_by_role("alert").first).to_contain_text("Ei yhteyttä Puhelimessa 1")
    expect(page.get_by_text("✓ Tallessa")).to_be_hidden()
    expect(page.locator(".last-notes")).to_contain_text("Toivo: ♣5")
    assert added(game) == []
    page.context.set_offline(False)
    saved(page, 4)
    assert added(game) == ["C5"]


@pytest.mark.parametrize(("code", "told"), [(errno.ENOSPC, "levy on täynnä"), (errno.EIO, "Korttikerhossa on vika")])
def test_a_failed_write_is_told_by_its_cause_and_the_tap_is_sent_later(phone, game, monkeypatch, code, told):
    def fail(*arguments, **options):
        raise OSError(code, "made up")

    page = phone()
    with monkeypatch.context() as patch:
        patch.setattr("games.deals.play.views.apply_tap", fail)
        patch.setattr("games.deals.play.views.catch_up", fail)
        key(page, "C-low").click()
        expect(page.get_by_text(told)).to_be_visible()
        expect(page.get_by_text(told)).to_contain_text("Puhelimessa 1")
        expect(page.get_by_text("Ei yhteyttä")).to_be_hidden()
    saved(page, 4)
    assert added(game) == ["C5"]


def test_a_page_that_updates_in_place_tells_a_full_disk_from_no_connection(visit, members):
    page = visit("/c/kerho/members/")
    full = {"status": 500, "headers": {"Korttikerho-Failure": "disk-full"}}
    for answer, told in ((lambda route: route.fulfill(**full), "tilaa"), (lambda route: route.abort(), "yhteyttä")):
        page.route("**/members/?*", answer, times=1)
        page.get_by_role("searchbox").press("a")
        expect(page.locator("#request-failed span:visible")).to_contain_text(told)


def test_an_unsent_tap_survives_a_reload_and_no_other_answer_counts_as_saved(phone, game):
    page = phone()
    page.route("**/{tap,notes}/", lambda route: route.fulfill(status=200, body="Welcome to the guest network"))
    key(page, "C-high").click()
    expect(page.get_by_text("Ei yhteyttä")).to_be_visible()
    page.reload()
    expect(page.locator(".last-notes")).to_contain_text("♣9")
    page.unroute_all()
    saved(page, 4)
    assert added(game) == ["C9"]


def test_two_phones_follow_each_other_and_the_slower_of_two_taps_is_told(phone, game):
    first, second = phone(), phone()
    key(first, "C-low").click()
    saved(second, 4)
    stop_watching(first)
    key(second, "pass").click()
    saved(second, 5)
    key(first, "pass").click()
    expect(first.get_by_text("painallustasi ei tallennettu")).to_be_visible()
    expect(first.locator("#screen .question")).to_have_text("Vuorossa Eino")
    assert added(game) == ["C5", "pass"]


def test_a_stale_tab_cannot_undo_a_move_it_has_not_seen(phone, game):
    page = phone()
    stale = page.context.new_page()
    stop_watching(stale)
    stale.goto(page.url)
    key(page, "H-seven").click()
    saved(page, 4)
    stale.get_by_role("button", name="Peru").click()
    expect(stale.get_by_text("painallustasi ei tallennettu")).to_be_visible()
    assert added(game) == ["H7"]


@pytest.mark.parametrize("entries", [(), OPENED.entries, (*OPENED.entries, STOP)], ids=["new", "begun", "stopped"])
def test_no_key_is_offered_before_the_script_that_takes_it_has_come(visit, club, members, entries):
    page = visit(f"{stored_game(club, members, replace(OPENED, entries=entries)).get_absolute_url()}play/")
    assert page.locator(".key:visible:enabled").count() > 0
    page.route("**/table.js", lambda route: route.abort())
    page.reload()
    assert page.locator(".key:visible:enabled").count() == 0


def test_a_tap_that_the_first_release_left_unsent_goes_from_any_page(visit, game):
    page = visit("/c/kerho/")
    tap = {"label": "Toivo: ♣5", "fields": {"seat": 3, "action": "C5", "revision": 3, "token": "ab" * 16}}
    address = f"{game.get_absolute_url()}tap/"
    page.evaluate("([key, tap]) => localStorage.setItem(key, JSON.stringify(tap))", [address, tap])
    with page.expect_response(f"**{address}"):
        page.reload()
    assert added(game) == ["C5"]
    page.goto(page.url.replace("/c/kerho/", f"{game.get_absolute_url()}play/"))
    saved(page, 4)
    assert tap["fields"]["token"] not in page.evaluate("JSON.stringify(localStorage)")
