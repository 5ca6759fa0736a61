import re

from playwright.sync_api import expect

from scoring import read_log, verify_file
from tests.browser.looking import LAPTOP, follow, press
from tests.doing import played_log, stored_game

LOG = read_log("game = ristiseiska\nplayers = A, B\nA: C7\nB: H7\nA: S7\nB: pass\nA: H6\nB: C6")


def test_stepping_by_buttons_keys_the_list_and_autoplay(visit, club, members):
    page = visit(stored_game(club, members[:2], LOG).get_absolute_url(), LAPTOP)
    follow(page, "Katso uusinta")

    def shows(move):
        expect(page.locator(".replay-caption")).to_contain_text(f"Siirto {move}/6")
        expect(page).to_have_url(re.compile(rf"/replay/{move}/"))

    follow(page, "Loppu")
    shows(6)
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    shows(3)
    expect(page.locator(".move-list [aria-current]")).to_have_text("3. Aino: ♠7")
    follow(page, "Näytä kaikkien kädet")
    expect(page.get_by_role("img", name="hertta 6")).to_be_visible()
    follow(page, "1. Aino: ♣7")
    shows(1)
    expect(page.get_by_role("link", name="Piilota kädet")).to_be_visible()
    page.go_back()
    shows(3)
    follow(page, "Alku")
    shows(0)
    press(page, "Toista")
    shows(4)  # autoplay rests at a finding
    expect(page.locator(".felt .marked")).to_have_accessible_name("risti 6")
    expect(page.get_by_role("button", name="Toista")).to_be_visible()


def test_only_a_fault_has_a_warning_sign_and_never_among_the_hands(visit, club, members):
    def signs(page):
        return page.locator(".marked").evaluate_all("all => all.map(own => getComputedStyle(own, '::before').content)")

    page = visit(f"{stored_game(club, members[:2], LOG).get_absolute_url()}replay/4/?hands")
    assert signs(page) == ['"!"', "none"]
    page = visit(f"{stored_game(club, members, played_log('ristiseiska')).get_absolute_url()}replay/31/?hands&story")
    assert signs(page) == ["none", "none"]
    expect(page.locator(".notice .red-suit").first).to_have_css("color", "rgb(150, 22, 22)")


def test_the_log_downloads_as_a_text_file_with_the_same_verdict(visit, club, members):
    page = visit(stored_game(club, members[:2], LOG).get_absolute_url())
    with page.expect_download() as download:
        follow(page, "Lataa peliloki")
    assert download.value.suggested_filename.endswith(".txt")
    assert verify_file(download.value.path()).verdict == "disputed"
