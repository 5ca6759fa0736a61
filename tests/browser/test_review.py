from playwright.sync_api import expect

from tests.browser.looking import follow
from tests.doing import played_log, stored_game


def test_from_the_tables_screen_to_the_review_and_the_better_card(visit, club, members):
    page = visit(f"{stored_game(club, members, played_log('ristiseiska')).get_absolute_url()}play/")
    follow(page, "Jälkipelit")
    expect(page.get_by_text("mutta panttasi sitä 5 vuoroa")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("link", name="Toivo löi kortin ♥4").click(timeout=300_000)  # the worker yields to all else
    expect(page.locator(".replay-caption")).to_contain_text("Toivo: ♥4")
    expect(page.locator(".felt .marked")).to_have_accessible_name("pata kuningas")
