import re
import socket
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.looking import LAPTOP, follow, press, rows
from tests.korttikerho.running import serving

LOG = """peli = skippo
pelaajat = Eino, Väinö
pöytäpino = 2
pisteet = 99, 0
Väinö: pöytäpino 1 > k1, käsi 9 > p1
Eino: pöytäpino 2 > k1, pöytäpino SB > k1
"""


def test_from_first_start_to_a_league_table(tmp_path, new_device):
    (tmp_path / "loki.txt").write_bytes(LOG.encode("windows-1252"))
    page = new_device(LAPTOP)
    with serving(tmp_path / "data") as (link, front):
        page.goto(link)
        page.get_by_label("Kerhon nimi").fill("Tiistaikerho")
        page.get_by_label("Käyttäjätunnus").fill("Aino")
        for field in page.get_by_label("salasana").all():
            field.fill("seitsemän ristiä")
        press(page, "Perusta kerho")

        page.get_by_role("checkbox", name="Skip-Bo").check()
        press(page, "Jatka")
        page.get_by_label("Nimet").fill("Aino Esimerkki\nEino Kokeilu\nHelmi Mallinen")
        press(page, "Lisää")

        follow(page, "Aloita etusivulta")
        follow(page, "Kirjaa tulos")
        for name in ("Helmi", "Aino", "Eino"):
            page.get_by_label(name).check()
        press(page, "Jatka")
        page.get_by_label("Helmi").click()
        page.keyboard.type("0\n0\n7\n\n")
        expect(page.get_by_role("alert")).to_contain_text("Vain voittajalla voi olla 0")
        expect(page.get_by_label("Eino")).to_have_value("7")
        follow(page, "Vaihda pelaajia")
        press(page, "Jatka")
        expect(page.get_by_label("Eino")).to_have_value("7")
        page.get_by_label("Aino").fill("3")
        expect(page.locator("#preview")).to_contain_text("75")
        press(page, "Tallenna tulos")
        expect(page.get_by_role("status")).to_have_text("Tulos on tallennettu.")

        follow(page, "Pelit")
        follow(page, "Tarkista peliloki")
        page.get_by_label("Valitse lokitiedosto").set_input_files(tmp_path / "loki.txt")
        press(page, "Tarkista loki")
        expect(page.get_by_role("status")).to_contain_text(
            re.compile(r"Rivi 4:\s+Eino: lokiin on merkitty pisteiksi 99")
        )
        press(page, "Tallenna peli")
        expect(page.get_by_role("status")).to_have_text("Peli on tallennettu.")
        page.go_back()
        expect(page.get_by_role("heading", level=1)).to_have_text("Tarkista peliloki")

        follow(page, "Sarjataulukko")
        expect(page.get_by_role("heading", level=1)).to_contain_text(re.compile("Skip-Bo: (Kevät|Syksy)"))
        assert rows(page) == [
            "1. Helmi Mallinen 1 75 0,0 1",
            "2. Eino Kokeilu 1 30 3,5 2",
            "3. Väinö 0 0 1,0 1",
            "4. Aino Esimerkki 0 0 3,0 1",
        ]

    with serving(tmp_path / "data") as (front,):  # claimed, so no link; and she is still signed in
        page.goto(front)
        expect(page.get_by_role("heading", name="Viimeisimmät pelit")).to_be_visible()


def is_open_to_the_room(address):
    """Only a server that listens on every address answers on this other loopback one."""
    with socket.socket() as probe:
        probe.settimeout(5)
        return probe.connect_ex(("127.0.0.2", urlsplit(address).port)) == 0


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
def test_the_switch_lets_phones_in_at_once_and_is_remembered(empty_data, new_device):
    page = new_device(LAPTOP)
    with serving(empty_data) as (link, front):
        page.goto(link)
        press(page, "Avaa harjoituskerho")
        page.wait_for_url("**/c/demo/")
        page.goto(f"{front}c/demo/phones/")
        assert not is_open_to_the_room(front)
        press(page, "Päästä puhelimet mukaan")
        expect(page.get_by_role("heading", name="Puhelimet pääsevät mukaan")).to_be_visible()
        assert is_open_to_the_room(front)
    with serving(empty_data) as (*_, front):
        assert is_open_to_the_room(front)
        page.goto(f"{front}c/demo/phones/")
        press(page, "Estä puhelimet")
        expect(page.get_by_role("heading", name="Puhelimet eivät nyt pääse mukaan")).to_be_visible()
        assert not is_open_to_the_room(front)
