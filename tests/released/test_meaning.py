"""A released club goes on as it was: its pages say the same, and its digests still know the files it has read."""

import json

import pytest

from clubs.models import Club
from games.models import Evening, Game, Sitting
from tests.clubs.register import importing
from tests.conftest import signed_in
from tests.doing import text_of
from tests.games.fees.paying import ACCOUNT
from tests.released.conftest import since_the_second
from tests.released.freeze import SECRET_KEY
from tests.tabs import Tab

pytestmark = since_the_second


@pytest.fixture
def club(release, command):
    command("restore", "--club", release / "club.zip")
    return Club.objects.get()


@pytest.fixture
def organiser(club):
    return signed_in("later", club, "organiser")


@pytest.fixture
def lacking_from(organiser):
    def lacking(address, *texts):
        page = text_of(organiser.get(address))
        return [text for text in texts if text not in page]

    return lacking


def address_of(day):
    return Evening.objects.get(date=day).get_absolute_url()


def test_fees(lacking_from):
    reminder = ("Toivo Testilä", "Koekerho ry", ACCOUNT, "31.3.2025", "15.50 €")
    assert lacking_from("/c/kerho/fees/2025/print/?reminders", *reminder) == []
    assert lacking_from("/c/kerho/fees/2025/", "41 €") == []  # with the erased person's 15.50
    assert lacking_from(address_of("2025-10-01"), "6 € (2 × 3 €)") == []


def test_settings(organiser):
    def shown(address, *names):
        values = Tab(organiser, address).form_with(names[0]).values
        return [values[name][0] for name in names]

    assert shown("/c/kerho/settings/year/", "evening_cents", "shows_report") == ["2.50", "on"]
    assert shown(f"{address_of('2025-10-01')}rules/", "partners", "skip-bo-stock") == ["fixed", "10"]
    assert shown(f"{address_of('2025-10-01')}tin/", "fee") == ["3"]
    table = Sitting.objects.get(evening__date="2025-10-01", table=1)
    assert shown(f"{table.get_absolute_url()}rules/", "stock") == ["15"]


def test_the_clubs_page_names_only_those_who_agreed(club, stranger):
    page = text_of(stranger.get("/c/kerho/"))
    assert "Tiistaisin kylätalolla." in page
    assert ("Aino Esimerkki +46 70 174 06 05" in page, "Helmi" in page) == (True, False)


def test_championships(lacking_from):
    stages = ("1. Martta Vedos, 1. ", ", 2. ", "Semi-finals", "Final 1. Martta Vedos")
    assert lacking_from(f"{address_of('2025-10-02')}championship/results/", "Martta Vedos (Koekylä)", *stages) == []
    assert lacking_from(f"{address_of('2025-10-03')}championship/results/", "Mallila – Koekylä 1–0") == []


def test_fixed_pairs(lacking_from):
    pairs = ("Aino Esimerkki & Eikka Kokeilu", "Helmi Mallinen & Toivo Testilä")
    assert lacking_from("/c/kerho/settings/pairs/", *pairs) == []


def test_matches_that_did_not_reach_their_target(lacking_from):
    ended, given_up = (Sitting.objects.get(evening__date=day) for day in ("2025-09-23", "2025-09-24"))
    assert lacking_from(ended.get_absolute_url(), "ended early", "1. Eikka Kokeilu 0") == []
    assert lacking_from(given_up.get_absolute_url(), "has been given up") == []


def test_a_late_game_still_waits_to_be_decided(organiser, command):
    def wins():
        rows = json.loads(command("standings", "kerho", "--game", "skip-bo", "--json"))
        return sum(row["wins"] for row in rows)

    before = wins()
    Tab(organiser, address_of("2025-10-01")).send("shown")
    assert wins() == before + 2


@pytest.mark.parametrize(
    "sheet",
    [
        "Milloin;Nimi;Kortteja jäljellä\n4.2.2025;Aino Esimerkki;0\n4.2.2025;Sulo Haave;3\n",
        "Päivä;Nimi;Pelit;Voitot;Pisteet\n11.2.2025;Eino Kokeilu;4;3;120\n",
    ],
    ids=["games by a remembered layout", "totals"],
)
def test_the_old_book_is_not_imported_twice(club, command, tmp_path, sheet):
    (file := tmp_path / "book.csv").write_text(sheet, "utf-8")
    Game.objects.filter(imported_by__isnull=False).get().results.get().placings.update(cards_left=7)  # as if corrected
    assert "Already here, and left out: 1" in command("import_results", "kerho", file, "--game", "skip-bo")


def test_an_old_list_brings_back_no_erased_person_and_no_replaced_number(organiser):
    rows = "Mallila;Pois Pyyhitty;\nMallila;Toivo Testilä;+46 70 174 06 06\nMallila;Uusi Kuviteltu;\n"
    page = importing.preview(organiser, f"Mistä;Nimi;Puhelin\n{rows}")
    assert sorted(line.is_taken for line in page.context["lines"]) == [False, False, True]
    assert "as you chose for this layout" in text_of(page)


def test_what_a_phones_page_saw_is_still_read(release, club, organiser, scorer, settings):
    """tests/browser/test_old_letters.py has the letters that come in time."""
    settings.SECRET_KEY_FALLBACKS = [SECRET_KEY]
    letter = json.loads((release / "letters.json").read_text("utf-8"))["deal"]
    organiser.post(f"{address_of('2025-10-04')}close/")
    assert scorer.post(letter["address"], {**letter["fields"], "token": letter["token"]}).status_code == 202
