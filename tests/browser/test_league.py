from itertools import product

import pytest
from playwright.sync_api import expect

from clubs.models import Member
from tests.browser.looking import LAPTOP, PHONE, follow, press, rows
from tests.doing import played


def test_a_table_is_searched_sorted_and_followed_to_a_game_and_back_works(visit, club, members):
    others = [Member.add(club, f"Vieras {letter}") for letter in "ABCDEF"]
    played(club, others, range(6), "2025-03-04")
    played(club, others, range(6))
    game = played(club, members, [0, 1, 2, 3])
    page = visit("/c/kerho/league/skip-bo/", LAPTOP)
    page.get_by_text("Hae tai lajittele").click()
    page.get_by_label("Hae pelaajaa").press_sequentially("ino")
    expect(page.locator("tbody tr")).to_have_count(2)
    expect(page.get_by_label("Hae pelaajaa")).to_be_focused()
    follow(page, "Kortteja jäi keskimäärin")
    expect(page.get_by_label("Lajittele")).to_have_value("cards-left")
    assert rows(page) == ["2. Aino Esimerkki 1 55 0,0 1", "3. Eino Kokeilu 0 0 1,0 1"]
    follow(page, "Muut kaudet")
    follow(page, "Kevät 2025")
    expect(page.get_by_role("heading", level=1)).to_have_text("Skip-Bo: Kevät 2025")
    page.go_back()
    page.go_back()
    page.get_by_role("link", name="55").click()
    follow(page, "Voitto Eino")
    assert page.url.endswith(game.get_absolute_url())


@pytest.mark.parametrize("card_game", ["skip-bo", "ristiseiska"])
def test_a_phones_first_screen_shows_five_players_and_the_explanation_is_below(visit, club, members, card_game):
    others = [Member.add(club, f"Sirkka-Liisa Vieras{letter}") for letter in "abcdef"]
    for game_key in ("skip-bo", "ristiseiska"):
        for day, table in product(("2025-09-02", "2025-09-09"), (members, others[:4], [*others[4:], *members[:2]])):
            played(club, table, [0, 11, 12, 13], day, game_key)
    page = visit(f"/c/kerho/league/{card_game}/")
    fifth, explanation = page.locator("tbody tr").nth(4).bounding_box(), page.locator("main .lead").first.bounding_box()
    assert fifth["y"] + fifth["height"] <= PHONE["height"] < explanation["y"]


def test_a_table_is_saved_as_a_picture(visit, club, members):
    played(club, members, [0, 1, 2, 3])
    page = visit("/c/kerho/league/skip-bo/share/")
    with page.expect_download() as saving:
        follow(page, "Tallenna kuva")
    assert (saving.value.suggested_filename, saving.value.path().read_bytes()[1:4]) == (
        "skip-bo-syksy-2025.png",
        b"PNG",
    )


def test_old_results_come_in_from_a_file_and_go_again(visit, members, tmp_path):
    (tmp_path / "t.csv").write_text("Päivä;Pelaaja;Sija\n2.9.2025;Aino;1\n2.9.2025;Uusi Tulokas;2", "cp1252")
    page = visit("/c/kerho/import/?game=ristiseiska")
    (tmp_path / "film.csv").write_bytes(bytes(25_000_000))
    page.get_by_label("Valitse tiedosto").set_input_files(tmp_path / "film.csv")
    expect(page.get_by_role("alert")).to_contain_text("Tiedosto on suurempi kuin 10 Mt.")
    assert page.get_by_label("Valitse tiedosto").input_value() == ""
    page.get_by_label("Valitse tiedosto").set_input_files(tmp_path / "t.csv")
    expect(page.get_by_role("alert")).to_be_hidden()
    press(page, "Näytä esikatselu")
    page.get_by_label("Aino", exact=True).select_option(label="Aino Esimerkki")
    press(page, "Lisää pelit")
    expect(page.get_by_role("link", name="Aino Esimerkki")).to_be_visible()
    follow(page, "Tuo vanhoja tuloksia")
    page.get_by_text("Peru tämä tuonti").click()
    press(page, "Poista nämä pelit")
    expect(page.get_by_role("status").first).to_contain_text("Tuonti on peruttu")


def test_a_wide_sheet_is_asked_about_mended_added_and_saved_again(visit, members):
    page = visit("/c/kerho/import/?game=skip-bo", LAPTOP)
    page.locator("details:has(textarea) summary").click()
    page.locator("textarea").fill("Päivä;Aino Esimerkki;Eino Kokeilu;Pullat\n2.9.;0;12;7")
    page.locator("main .button.primary").click()
    page.get_by_label("Päivä tai vuosi").fill("2025")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.get_by_text("Yksi kysymys")).to_have_count(0)
    page.get_by_text("Korjaa lukutapaa").click()
    page.locator(".meanings").get_by_label("Pullat").select_option("")
    press(page, "Lisää pelit")
    expect(page.get_by_role("alert")).to_contain_text("luettu muutostesi mukaan")
    press(page, "Lisää pelit")
    assert [row.split()[1] for row in rows(page)] == ["Aino", "Eino"]
    follow(page, "Pelit")
    follow(page, "Tallenna pelit tiedostoon")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Tallenna CSV-muodossa").click()
    assert "Eino Kokeilu;Kokeilu;2;0;12" in saving.value.path().read_text("utf-8")
