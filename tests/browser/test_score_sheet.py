"""A match on one page."""

import re

import pytest
from playwright.sync_api import expect

from games import store
from games.models import Game, Sitting
from scoring.registry import GAMES
from tests.browser.cottage import all_sent, totals, type_deal, type_numbers
from tests.browser.looking import LAPTOP, SCROLLS, follow, press
from tests.doing import figures, latest_game

TO_200 = [([None, 31, 12, 40], 1), ([22, None, 9, 35], 3), ([5, 44, None, 17], "nobody"), ([18, 27, 30, None], 0)]
TO_200 += TO_200[:2]
IN_SIGHT = "(own) => own.getBoundingClientRect().top >= 0 && own.getBoundingClientRect().bottom <= innerHeight"


def table(club, members, game="ristiseiska", **fields):
    return store.add_sitting(store.evening_on(club, club.today()), GAMES[game], members, **fields).get_absolute_url()


@pytest.fixture
def match(club, members):
    return table(club, members, target=200)


def test_a_match_to_200_takes_two_taps_a_deal_and_never_scrolls(visit, members):
    page = visit("/c/kerho/")
    follow(page, "Pidä kirjaa pöydässä")
    page.get_by_label("Ristiseiska").check()
    for member in members:
        page.get_by_label(member.name).check()
    press(page, "Jatka")
    page.get_by_label("Ottelu 200").check()
    page.get_by_label(members[1].name).check()
    press(page, "Vain tulos")
    page.evaluate("window.taps = 0; addEventListener('pointerdown', () => (window.taps += 1))")
    for numbers, pantti in TO_200:
        assert not page.evaluate(SCROLLS)
        assert all(page.locator(selector).evaluate(IN_SIGHT) for selector in ("thead", "[data-part=totals]", "#save"))
        type_deal(page, numbers, pantti)
        all_sent(page)
    expect(page.get_by_role("heading", name="Ottelu päättyi")).to_be_visible()
    assert page.evaluate("window.taps") == 2 * 6
    expect(totals(page)).to_have_text(["92", "183", "72", "217"])
    assert page.locator("tbody .pantti").count() == 5
    assert [game.dealer for game in Game.objects.order_by("pk")] == [1, 2, 3, 0, 1, 2]

    follow(page, "Jaa tulos")
    assert "1. Helmi Mallinen: 72" in page.get_by_label("Tekstinä").input_value()
    expect(page.get_by_text("Tallenna kuva")).to_have_attribute("href", re.compile("^blob:"))


def test_a_row_is_mended_on_the_sheet_and_the_next_deal_keeps_its_numbers(visit, match):
    page = visit(match)
    for deal in TO_200[:2]:
        type_deal(page, *deal)
    all_sent(page)
    type_numbers(page, [7, 8])
    page.locator("tr[data-number='1'] td").first.click()
    expect(page.locator("[name=seat-1]")).to_have_value("31")
    type_deal(page, [None, 13, 12, 40])
    expect(totals(page)).to_have_text(["22", "38", "21", "100"])
    assert [game.results.count() for game in Game.objects.order_by("pk")] == [2, 1]
    page.reload()
    expect(page.locator("[name=seat-1]")).to_have_value("8")


def test_a_deal_is_typed_without_the_mouse_and_is_not_sent_unfinished(visit, match):
    page = visit(match, LAPTOP)
    press(page, "Tallenna")
    expect(page.get_by_text("Kirjoita ensin luvut.")).to_be_visible()
    page.locator("[name=seat-0]").focus()
    page.keyboard.type("0\n31\n12\n40\n")
    page.locator("#save").click()
    expect(page.locator("#incomplete")).to_contain_text("Kenelle pantti jäi?")
    page.locator("[name=seat-3]").press("Enter")
    for key in ("ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(totals(page)).to_have_text(["0", "56", "12", "40"])
    expect(page.locator("[name=seat-0]")).to_be_focused()


def test_pairs_have_a_column_each_and_a_number_for_each_partner(visit, club, members, signal):
    page = visit(table(club, members, "skip-bo", target=500, in_pairs=True))
    signal.is_on = False
    type_deal(page, [None, 3, None, 4])
    expect(totals(page)).to_have_text(["60?", "0?"])
    assert not page.evaluate(SCROLLS)
    signal.is_on = True
    expect(totals(page)).to_have_text(["60", "0"])
    assert figures(latest_game(), "cards_left") == [0, 3, 0, 4]


def test_a_sheet_gets_a_target_later_and_the_match_is_ended_early(visit, club, members):
    page = visit(table(club, members))
    type_deal(page, *TO_200[0])
    all_sent(page)
    for button in ("Ottelu 200", "Päätä ottelu nyt"):
        page.locator("#more summary").click()
        press(page, button)
    expect(page.get_by_role("heading", name="Ottelu päätettiin")).to_be_visible()
    assert Sitting.objects.values_list("target", "is_cut_short").get() == (200, True)


def test_the_page_weighs_under_150_kb_with_all_that_it_loads(visit, match):
    page = visit(match)
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map((own) => own.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 150_000


CLEAR_OF_NAMES_AND_TOTALS = """(row) => new Promise((tell) => requestAnimationFrame(() => {
  const parts = [row, ...document.querySelectorAll(".sheet :is(thead, tfoot)")];
  const [own, head, foot] = parts.map((part) => part.getBoundingClientRect());
  tell(own.top >= head.bottom - 1 && own.bottom <= foot.top + 1);
}))"""


def test_notices_leave_a_whole_row_and_every_button_in_sight(visit, match, members):
    members[2].given_name = "Sirkka-Liisa"  # takes two lines
    members[2].save()
    page = visit(match)
    for deal in TO_200[:3]:
        type_deal(page, *deal)
    type_deal(page, [0, 0, 18, 3], 2)
    expect(page.locator("#refusal")).to_be_visible()
    assert page.locator("tr.is-mended").evaluate(CLEAR_OF_NAMES_AND_TOTALS)
    page.locator("#remove").click()
    all_sent(page)

    page.context.set_offline(True)
    for _ in range(3):
        type_deal(page, [None, 5, 5, 60], 1)
    expect(page.locator("#target-reached")).to_be_visible()
    assert page.locator("tr.is-unsent").last.evaluate(CLEAR_OF_NAMES_AND_TOTALS)
    assert all(page.locator(selector).evaluate(IN_SIGHT) for selector in ("#save", "#more"))
