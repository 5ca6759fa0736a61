"""An evening in pairs, from choosing it to a game tapped through on a phone."""

from playwright.sync_api import expect

from games.models import Sitting
from scoring.verdict import judge
from tests.browser.looking import follow, open_all, press
from tests.browser.test_table_screen import tap_through
from tests.doing import figures, latest_game, played_log
from tests.games.evenings.hosting import Host


def test_an_evening_is_drawn_in_pairs_and_the_partners_piles_are_tapped(visit, organiser, members):
    host = Host(organiser)
    host.arrive(*members)
    page = visit(host.address)
    open_all(page)
    follow(page, "Muut säännöt tälle pelikerralle")
    page.get_by_label("uusi pari joka kierrokselle").check()
    page.get_by_label("Pöytäpinon koko").fill("3")
    press(page, "Tallenna")
    press(page, "Arvo Skip-Bo-pöydät")
    page.get_by_role("link", name=Sitting.objects.get().side_names[0]).click()
    press(page, "Siirrot")

    log = played_log("skip-bo", in_pairs=True, stock=3, seed=2)
    _taps, _actions, places = tap_through(page, log)
    assert "partner stock" in places
    assert any(name.startswith("partner d") for name in places)
    assert tuple(figures(latest_game(), "score")) == judge(log).outcome.scores
    expect(page.get_by_role("rowheader", name=" & ")).to_have_count(2)
