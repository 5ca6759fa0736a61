"""A first evening on the real server, in each of the three engines that browsers are built on."""

import io
import shutil
from urllib.parse import urlsplit

import pytest
from pypdf import PdfReader

from tests.browser import engines
from tests.browser.looking import HALL, LAPTOP, PHONE
from tests.korttikerho.running import serving

NAMES = ("Aino Esimerkki", "Eino Kokeilu", "Helmi Mallinen", "Toivo Testilä")


@pytest.fixture
def first_link(empty_data):
    with serving(empty_data, KORTTIKERHO_HOSTS=HALL) as (link, _):
        yield link


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def window(request, lacking, tmp_path):
    def program(name):
        return shutil.which(name) or lacking(f"The journey was not made in {request.param}: {name} was not found.")

    if request.param == "chromium":
        yield engines.Chromium(request.getfixturevalue("new_device")())
    elif request.param == "firefox":
        with engines.firefox(program("firefox-esr"), tmp_path) as opened:
            yield opened
    else:
        driver, _ = program("WebKitWebDriver"), program("Xvfb")
        with engines.webkit(driver, tmp_path, urlsplit(request.getfixturevalue("first_link")).netloc) as opened:
            yield opened


@pytest.mark.filterwarnings("ignore:unclosed:ResourceWarning", "ignore:setting remote_server_addr")  # the drivers' own
def test_a_first_evening(window, first_link):
    window.resize(LAPTOP)
    window.open(first_link)
    club = found_a_club(window)
    evening = enter_a_round_from_paper_and_go_back(window)

    draw(window, evening, number=2)
    window.open(f"{club}phones/")
    window.see(".rows", "Pöytä 1")
    code = window.read("document.querySelector('.rows strong').innerText")
    window.resize(PHONE)
    window.open(f"http://{HALL}:{urlsplit(club).port}/t/")  # another host, so with none of the leader's cookies
    window.type("[name=code]", f"{code}\n")
    table = write_a_deal_on_the_phone(window)
    draw(window, evening, number=3)
    window.open(table)
    log_a_move_on_the_phone(window)

    window.resize(LAPTOP)
    window.open(f"{evening}print/results/")
    window.see(".paper", NAMES[0])
    if window.pdf:
        (sheet,) = PdfReader(io.BytesIO(window.pdf())).pages
        assert all(name in " ".join(sheet.extract_text().split()) for name in NAMES)
        assert "Kirjaudu ulos" not in sheet.extract_text()

    sign_out_and_go_back(window, club)


def found_a_club(window):
    window.type("[name=name]", "Tiistaikerho")
    window.type("[name=username]", "aino")
    window.type("[name=password]", "seitsemän ristiä")
    window.type("[name=password_again]", "seitsemän ristiä\n")
    window.press("Skip-Bo", "label")
    window.press("Jatka")
    window.type("textarea", "\n".join(NAMES))
    window.press("Lisää", "button")
    window.press("Aloita etusivulta")
    window.see("button", "Aloita pelikerta")
    return window.read("location.href")


def enter_a_round_from_paper_and_go_back(window):
    window.press("Aloita pelikerta")
    for name in NAMES:
        window.press(name, "label")
    window.see("#present-count", "4")
    window.press("Arvo", "button")
    window.press("Kirjaa tulokset lapuista")
    window.type(".slip .number", "0\n1\n2\n3\n\n")
    window.see("main", "Tallennettiin 1 tulos")
    evening = window.read("location.origin + location.pathname")
    window.back()
    window.see("h1", "Kierroksen 1 tulokset")
    assert "0" not in window.read("[...document.querySelectorAll('.slip .number')].map((field) => field.value)")
    return evening


def draw(window, evening, number):
    window.open(evening)
    window.press("Arvo", "button")
    window.see("h2", f"Kierros {number}")


def write_a_deal_on_the_phone(window):
    window.see("h1", "Pöytä 1, kierros 2")
    assert window.read("window.isSecureContext") is False
    table = window.read("location.href")
    window.press("Kirjaa tulos")
    for seat in range(len(NAMES)):
        window.type(f"[name=seat-{seat}]", str(seat))
    window.press(selector="#save")
    window.see(".sheet-page[data-state=saved] [data-part=totals] td", "55")
    return table


def log_a_move_on_the_phone(window):
    window.see("h1", "Pöytä 1, kierros 3")
    window.press("Kirjaa tulos")
    window.press("Siirrot", "button")
    for key in ("seat-0", "stock", "b1"):
        window.press(selector=f"[data-key={key}]")
    window.see("[data-state=saved] [data-revision='1']")
    window.press("Ohje ja lopetus")
    window.press("Aika loppui", "button")
    window.press("Takaisin omaan pöytään")
    window.see("h2", "Pöydän pelit")


def sign_out_and_go_back(window, club):
    window.open(f"{club}members/")
    window.see("main", NAMES[0])
    window.press(selector=".brand")
    window.see(".masthead [aria-current]", "Etusivu")
    window.type("#sign-out > button", "\n")  # WebKit's driver may click where a far element was before it scrolled
    window.see("[type=password]")
    for _ in range(2):
        window.back()
        window.see("[type=password]")
        assert NAMES[0] not in window.read("document.body.textContent")
