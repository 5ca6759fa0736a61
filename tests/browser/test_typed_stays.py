"""What is typed stays until it is saved, and a page that has been left open misleads nobody."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.looking import LAPTOP, follow, press
from tests.games.evenings.hosting import Host

ROUND = "/c/kerho/record/round/"
BROUGHT_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"  # as WebKit's Back does


def write_slip(page, index, *rows):
    for seat, (name, number) in enumerate(rows):
        page.locator(f"[name=t{index}-name-{seat}]").fill(name)
        page.locator(f"[name=t{index}-number-{seat}]").fill(str(number))


@pytest.fixture
def page(visit, members):
    """With one Skip-Bo slip of an earlier day typed in."""
    page = visit(ROUND, LAPTOP)
    page.get_by_label("Pelipäivä").fill("1.9.2025")
    write_slip(page, 0, ("Aino", 0), ("Eino", 7))
    return page


def saved():
    return [(game.sitting.game_key, str(game.evening.date)) for game in Game.objects.order_by("pk")]


def test_both_games_slips_are_saved_together_and_neither_comes_back(page):
    follow(page, "Ristiseiska")
    expect(page.locator("[name=t1-name-0]")).to_be_focused()
    write_slip(page, 1, ("Helmi", 0), ("Toivo", 5))
    press(page, "Tallenna tulokset")
    expect(page.get_by_text("Tallennettiin 2 tulosta")).to_be_visible()
    assert saved() == [("skip-bo", "2025-09-01"), ("ristiseiska", "2025-09-01")]
    page.wait_for_load_state()
    assert "Aino" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_refusal_a_change_of_tab_and_more_tables_lose_nothing(page):
    press(page, "Lisää pöytiä")
    write_slip(page, 7, ("Helmi", 1), ("Toivo", 5))
    press(page, "Tallenna tulokset")
    expect(page.get_by_role("alert").first).to_contain_text("8")
    follow(page, "Ristiseiska")
    page.locator("[name=t1-number-0]").fill("0")
    press(page, "Tallenna tulokset")
    expect(page.get_by_text("Tallennettiin 2 tulosta")).to_be_visible()
    assert saved() == [("skip-bo", "2025-09-01")] * 2


@pytest.mark.parametrize("arrives", [False, True])
def test_a_save_with_no_answer_ends_in_one_game(page, live_server, arrives):
    def cut(route):
        if arrives:
            route.fetch(max_redirects=0)
        route.abort()

    page.route(f"**{ROUND}", cut, times=1)
    with page.expect_event("requestfailed"):
        page.locator("#save").click(no_wait_after=True)
    page.wait_for_url("chrome-error://**")
    page.context.clear_cookies(name="messages")  # it came with the answer that was lost
    page.goto(live_server.url + ROUND)
    if not arrives:
        expect(page.get_by_text("vielä tallentamatta")).to_be_visible()
        press(page, "Tallenna tulokset")
    expect(page.get_by_text("Tallennettiin 1 tulos")).to_be_visible()
    assert saved() == [("skip-bo", "2025-09-01")]


def test_slips_can_be_emptied_and_brought_back(page):
    page.reload()
    press(page, "Tyhjennä laput")
    expect(page.locator("[name=t0-number-1]")).to_have_value("")
    press(page, "Palauta tyhjennetyt laput")
    expect(page.locator("[name=t0-number-1]")).to_have_value("7")
    expect(page.get_by_label("Pelipäivä")).to_have_value("1.9.2025")


def test_unsaved_slips_are_told_of_on_other_pages(page, live_server):
    page.goto(f"{live_server.url}/c/kerho/")
    page.get_by_role("link", name="Ei vielä tallessa").click()
    expect(page.get_by_text("vielä tallentamatta.")).to_be_visible()
    expect(page.locator("#outbox")).to_be_hidden()


@pytest.mark.parametrize("is_laid_out_anew", [False, True])
def test_two_tabs_do_not_write_over_each_others_slips(visit, members, is_laid_out_anew):
    first = visit(ROUND, LAPTOP)
    second = first.context.new_page()
    second.goto(first.url)
    if is_laid_out_anew:
        press(first, "Lisää pöytiä")
    write_slip(first, 0, ("Aino", 0), ("Eino", 7))
    second.wait_for_function("() => Object.values(localStorage).some((kept) => kept.includes('\"7\"'))")
    first.close()
    second.locator("[name=t1-name-0]").click()
    expect(second.locator("[name=t0-number-1]")).to_have_value("7")
    write_slip(second, 1, ("Helmi", 0), ("Toivo", 5))
    press(second, "Tallenna tulokset")
    expect(second.get_by_text("Tallennettiin 2 tulosta")).to_be_visible()


def test_someone_ticked_here_and_unticked_elsewhere_is_not_seated(visit, members, organiser):
    host = Host(organiser)
    laptop = visit(host.address, LAPTOP)
    for member in members:
        laptop.get_by_label(member.name).check()
    expect(laptop.locator("#present-count")).to_have_text("4")
    host.leave(members[0])
    press(laptop, "Arvo Skip-Bo-pöydät")
    expect(laptop.locator(".table-tile")).to_be_visible()
    assert set(host.tables()[1]) == set(members[1:])


@pytest.mark.parametrize("address", ["", "edit/"])
def test_a_page_brought_back_after_signing_out_shows_nothing(visit, members, address):
    page = visit(members[0].get_absolute_url() + address)
    if address:
        page.locator("[name=city]").fill("Keksitty")
        with page.expect_response(lambda reply: reply.request.method == "HEAD"):
            page.evaluate(BROUGHT_BACK)
        expect(page.locator("[name=city]")).to_be_visible()
        expect(page.locator("[name=city]")).to_have_value("Keksitty")
    page.context.clear_cookies()
    page.evaluate(BROUGHT_BACK)
    page.wait_for_url("**/sign-in/**")
