"""The big screen for 80 players, the round's clock on a phone, and diplomas on A4."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Sitting, TableCard
from tests.browser.every_page import cut_short
from tests.browser.looking import HALL, LAPTOP, SCROLLS, press
from tests.doing import played_log, stored_game
from tests.games.evenings.hall.filling import crown, play_round, with_a_hall
from tests.games.evenings.hosting import Host

FULL_HD = {"width": 1920, "height": 1080}
IN_SIGHT = """() => [...document.querySelectorAll(".one-line:not(.team)")]
  .filter((line) => line.checkVisibility() && line.scrollWidth <= line.clientWidth)
  .filter((line) => line.getBoundingClientRect().bottom <= innerHeight)
  .map((line) => parseFloat(getComputedStyle(line).fontSize)).sort((one, other) => one - other)"""


@pytest.fixture
def host(organiser):
    return Host(organiser)


def test_80_names_or_20_tables_fill_one_page_and_the_results_take_turns_with_them(visit, host):
    with_a_hall(host)
    host.draw(rounds=2)
    host.post("rounds/1/clock/", start="", minutes=30)
    screen = visit("/c/kerho/", FULL_HD)
    screen.clock.install()
    screen.goto(screen.url.replace("/c/kerho/", f"{host.address}screen/"))
    expect(screen.get_by_role("timer")).to_contain_text("29:")
    screen.evaluate("document.fonts.ready")
    names = screen.evaluate(IN_SIGHT)
    play_round(host, tables=5)
    expect(screen.locator(".hall-tables .won")).to_have_count(5)
    for sizes in (names, screen.evaluate(IN_SIGHT)):
        assert len(sizes) == 80
        assert sizes[14] > 34  # a sixth, the longest, may be smaller
    assert not screen.evaluate(SCROLLS)

    turns = []
    for _ in range(13):
        screen.clock.fast_forward(12_000)
        turns.append(screen.locator(".rolls:visible").get_attribute("aria-label")[0])
    assert re.fullmatch("P{8,9}(TP){2}T?", "".join(turns))  # Pöydät, Tulokset

    screen.set_viewport_size(LAPTOP)
    screen.get_by_role("link", name="Tulokset").click()
    expect(screen.locator("[aria-current]")).to_have_text("Tulokset")
    screen.evaluate("document.fonts.ready")
    assert len(screen.evaluate(IN_SIGHT)) == 20  # none is cut short


def test_a_phone_counts_down_without_a_signal_and_its_table_screen_still_fits(
    visit, new_device, live_server, host, club, members
):
    host.evening.update(kind="tournament", round=1)
    game = stored_game(club, members, cut_short(played_log("skip-bo"), 30))
    Sitting.objects.update(round=1, table=1)
    phone, hall = new_device(), live_server.url.replace("localhost", HALL)
    phone.clock.install(time="2001-01-01")  # a phone's own time may be anything
    phone.goto(f"{hall}/t/{TableCard.up_to(club, 1)[0].secret}/")
    phone.goto(f"{hall}{game.get_absolute_url()}play/")
    leader = visit(host.address, LAPTOP)
    leader.get_by_label("Kierroksen minuutit").fill("20")
    press(leader, "Käynnistä kello")
    expect(phone.get_by_role("timer")).to_contain_text("19:")
    assert not phone.evaluate(SCROLLS)
    press(leader, "Pysäytä kello")
    expect(phone.get_by_role("timer")).to_contain_text("Tauko")
    press(leader, "Jatka ajanottoa")
    expect(phone.get_by_role("timer")).not_to_contain_text("Tauko", use_inner_text=True)

    phone.route("**/clock/", lambda route: route.abort())
    phone.reload()
    expect(phone.get_by_role("timer")).to_contain_text("19:")
    phone.clock.fast_forward("20:00")
    expect(phone.get_by_text("Aika loppui. Lopettakaa ja laskekaa.")).to_be_visible()


def test_each_diploma_is_one_sheet_of_a4_even_with_the_longest_name(visit, host):
    championship = with_a_hall(host, 8)
    host.draw()
    play_round(host)
    crown(championship)
    page = visit(f"{host.address}print/diplomas/?everyone", LAPTOP)
    assert page.locator(".diploma").count() == 8 + 8
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 8 + 8
