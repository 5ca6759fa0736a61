"""A browser that refuses its storage keeps nothing for later, but every page works in it."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.looking import LAPTOP, press
from tests.browser.test_typed_stays import ROUND, write_slip
from tests.games.evenings.hosting import Host

REFUSING = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Refused", "SecurityError"); } });
}"""


@pytest.fixture
def open_page(visit, live_server):
    def opened(address):
        page = visit("/c/kerho/", LAPTOP)
        page.add_init_script(REFUSING)
        page.goto(live_server.url + address)
        return page

    return opened


def test_the_clock_runs(open_page, organiser):
    host = Host(organiser)
    host.evening.update(kind="tournament", round=1)
    host.post("rounds/1/clock/", start="", minutes=30)
    expect(open_page(f"{host.address}screen/").get_by_role("timer")).to_contain_text("29:")


def test_slips_are_saved_and_the_organiser_signs_out(open_page, members):
    page = open_page(ROUND)
    write_slip(page, 0, ("Aino", 0), ("Eino", 7))
    press(page, "Tallenna tulokset")
    page.wait_for_url("**/evenings/**")
    assert Game.objects.get().sitting.members == members[:2]
    press(page, "Kirjaudu ulos")
    page.wait_for_url("**/sign-in/", timeout=10_000)


def test_a_result_is_typed_in(open_page, members):
    players = "".join(f"&player={member.public_id}" for member in members[:2])
    page = open_page(f"/c/kerho/record/result/?game=skip-bo{players}&form=00000000000000000000000000000001")
    page.get_by_label("Eino Kokeilu").fill("7")
    page.locator("[data-draft] .button.primary").click()
    page.wait_for_url("**/games/**")
    assert Game.objects.get().current_result().placings.get(seat=1).cards_left == 7
