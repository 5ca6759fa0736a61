"""What a reading asks, refuses and leaves out. A bar parts the rows."""

import pytest

from games.imports.reading.sheets import open_results
from tests.games.imports.books import games, read, workbook

pytestmark = pytest.mark.usefixtures("workbooks_in_process")

TWO_DEALS = ["2.9.25 Aino*0 Eino:12", "2.9.25 Aino:5 Eino*0"]


@pytest.fixture(autouse=True)
def _english(settings):
    settings.LANGUAGE_CODE = "en"


@pytest.mark.parametrize(
    ("source", "game", "told", "answer", "first"),
    [
        ("Nimi;2.9.|Aino;0|Eino;12", "ristiseiska", "has no year", {"date": "2025"}, TWO_DEALS[0]),
        ("Nimi;Pisteet|Aino;0|Eino;12", "ristiseiska", "No date", {"date": "2.9.2025"}, TWO_DEALS[0]),
        ("2.9.–9.9.2025|Nimi;Pisteet|Aino;0|Eino;12", "ristiseiska", "No date", {"date": "2.9.25"}, TWO_DEALS[0]),
        (
            "Päivä;Aino;Eino|2.9.2025;0;30",
            "skip-bo",
            "points of one game or cards left",
            {"numbers": "points"},
            "2.9.25 Aino:0 Eino*30",
        ),
        (
            "Päivä;Nimi;Pisteet;Pantti|2.9.2025;Aino;0|2.9.2025;Eino;30;x",
            "ristiseiska",
            "include the pantti",
            {"pantti": "apart"},
            "2.9.25 Aino*0 Eino:55",
        ),
    ],
)
def test_what_can_be_read_in_two_ways_is_asked(source, game, told, answer, first):
    reading = read(source, game)
    assert (told in reading.unclear, [reading.asks], reading.deals) == (True, list(answer), [])
    assert games(source, game, **answer) == [first]


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ({"9.9.2025": "Peli-ilta 2.9.2025|Nimi;Pisteet|Aino;0|Eino;12"}, "another day in its title: 2.9.2025"),
        ("Päivä;Peli;Nimi;Sija|2.9.2025;Uno;Aino;1|2.9.2025;Uno;Eino;2", "no rows of Ristiseiska, only of these: Uno"),
        ("Päivä;Aino;Eino;Helmi|2.9.2025;0;12;7|9.9.2025;5;viisi;0", "Row 3: Eino: “viisi” is not a whole number"),
        ("Nimi;2.9.2025;9.9.2025|Aino;0;4|Eino;12;7", "Rows 2–3: 9.9.2025: Nobody has 0"),
        ("Päivä;Nimi;Voitto|2.9.2025;Aino;x|2.9.2025;Eino;x|2.9.2025;Helmi", "leave an empty row between"),
        ("Päivä;Nimi;Voitto;Sija|2.9.2025;Aino;;1|2.9.2025;Eino;x;2", "Row 3: Eino is marked as the winner"),
        ("Päivä;Aino;Eino;Pantti|2.9.2025;0;4;Enio", "“Enio” is neither yes, no nor a player’s name"),
        ("Päivä;Nimi;Pisteet|2.9.2025;Aino;0|2.9.2025;Eino;3|2.9.2025;Helmi", "Row 4: Helmi: the number is missing"),
        ("Päivä;Nimi;Pelit;Voitot|2.9.2025;Aino;2;3", "Row 2: There are more wins than games"),
        ("Päivä;Nimi;Pelit;Voitot|2.9.2025;Aino;2;1|2.9.2025;Aino;2;0", "Row 3: Aino is on the list twice"),
        ("Päivä;Aino;Eino;Helmi|2.9.2025;0;4;7,5", "Row 2: Helmi: “7,5” is not a whole number"),
        ("Päivä;Aino;Eino|2.9.2025;0|9.9.2025;;0", "Row 2: Aino: Nobody else has anything written in this game."),
        ("Päivä;Aino;Eino|2.–9.9.2025;0;4", "“2.–9.9.2025” is not a date"),
        ("Voitot|Nimi;2.9.2025|Aino;2|Eino;0|Helmi;1", "“2” is neither yes"),
    ],
)
def test_a_refusal_names_its_cause(source, told):
    reading = read(source)
    assert told in " ".join([reading.unclear, *map(str, reading.bad_rows)])


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("Nimi;2.9.2025;9.9.2025;Yht|Aino;0;5;6|Eino;12;0;12", "Row 2: Aino (Yht): 6 5"),
        ("Nimi;2.9.2025;9.9.2025;Voitot|Aino;0;5;2|Eino;12;0;1", "Row 2: Aino (Voitot): 2 1"),
        ("Päivä;Aino;Eino|2.9.2025;0;12|9.9.2025;5;0|Yhteensä;5;21", "Row 4: Eino: 21 12"),
        ("Päivä;Nimi;Pisteet|2.9.2025;Aino;0|2.9.2025;Eino;12|Yhteensä;Eino;13", "Row 4: Eino: 13 12"),
        (
            "Päivä;Jako;Nimi;Pisteet;Yht|2.9.2025;1;Aino;0;0|;;Eino;12;12|;2;Aino;0;0|;;Eino;3;16|;3;Aino;0;0|;;Eino;4;20",
            "Row 5: Eino: 16 15",
        ),
        (
            "Päivä;Nimi;Pisteet;Yht|2.9.2025;Aino;0;0|;Eino;21;46|9.9.2025;Aino;0;0|;Eino;14;14",
            "Row 3: Eino: 46 21",
        ),
        (
            "Päivä;Aino;Eino|2.9.2025;0;12|Yhteensä;0;12|9.9.2025;5;0|Yhteensä;5;0|16.9.2025;0;4|Yhteensä;0;14",
            "Row 7: Eino: 14 4",
        ),
    ],
)
def test_a_difference_from_the_sheets_own_total_is_shown_and_stops_nothing(source, told):
    reading = read(source)
    *whose, written, ours = told.split()
    sentence = f"{' '.join(whose)} the sheet’s total is {written}, but the games add up to {ours}."
    assert (list(map(str, reading.differences)), reading.is_refused) == ([sentence], False)


def test_whatever_is_left_out_is_named():
    source = workbook(
        {
            "Pelit": "Päivä;Peli;Nimi;Pisteet;Huom|2.9.2025;Uno;Aino;1|;;Eino;2"
            "|;Ristiseiska;Aino;0;hyvä|;;Eino;3|;;Helmi;-",
            "Kahvit": "Kuka;Mitä|Aino;pullaa",
        }
    )
    account = " ".join(open_results(source).noting(*read(source).notes).account())
    for told in (
        "“Kahvit” has other columns",
        "of Uno, and were left out: 2–3.",
        "on these rows: 6.",
        "“Huom” was not",
    ):
        assert told in account


def test_a_remark_under_the_names_is_named():
    assert "“Kirjuri: Aino”" in " ".join(open_results("Nimi;2.9.2025\nAino;0\nEino;4\nKirjuri: Aino").account())
