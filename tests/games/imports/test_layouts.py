"""Each layout as clubs vary it. A bar parts the rows."""

import pytest

from tests.games.imports.books import games, read, workbook

pytestmark = pytest.mark.usefixtures("workbooks_in_process")

TWO_DAYS = ["2.9.25 Aino*0 Eino:12 Helmi:7", "9.9.25 Aino:5 Helmi*0"]
TWO_DEALS = ["2.9.25 Aino*0 Eino:12", "2.9.25 Aino:5 Eino*0"]
TWO_TABLES = ["2.9.25 Aino*0 Eino:12", "2.9.25 Helmi*0 Toivo:3"]
WON = ["2.9.25 Aino* Eino: Helmi:", "9.9.25 Aino: Helmi*"]
SKIP_BO = ["2.9.25 Aino*140 Eino:0 Helmi:0", "9.9.25 Aino:0 Helmi*60"]
WITH_PANTTI = ["2.9.25 Aino*0 Eino:46 Helmi:3"]


@pytest.fixture(autouse=True)
def _english(settings):
    settings.LANGUAGE_CODE = "en"


@pytest.mark.parametrize(
    "source",
    [
        # A column for each player.
        "Date,Aino,Eino,Helmi,Total,Notes|2025-09-02,0,12,7,19,ok|2025-09-09,5,,0,5|Total,5,12,7,24",
        "Pvm;Aino;Eino;Helmi;Voittaja;Jakaja;Pelaajia|2.9.2025;0;12;7;Aino;Eino;3|9.9.2025;5;-;0;Helmi;Aino;2",
        ";Aino;Eino;Helmi|2.9.2025;0;12;7|9.9.2025;5;poissa;0|Yhteensä;5;12;7|Keskiarvo;2,5;12;3,5|Voitot;1;0;1",
        "Syksy 2025||Nro;Päivä;Aino;Eino;Helmi;Toivo|1;2.9.;0;12;7|2;9.9.;5;;0|3;16.9.",
        "Datum;Aino;Eino;Helmi|2025-09-02;0;12;7|2025-09-09;5;;0|Summa;5;12;7",
        "Päivä;Aino (pisteet);Eino (pisteet);Helmi (pisteet)|2.9.2025;0;12;7|9.9.2025;5;;0",
        "Päivä;Aino;Yht;Eino;Yht;Helmi;Yht|2.9.2025;0;0;12;12;7;7|9.9.2025;5;5;;12;0;7",
        "Päivä;Aino;;Eino;;Helmi|;Pisteet;Sija;Pisteet;Sija;Pisteet;Sija|2.9.2025;0;1;12;3;7;2|9.9.2025;5;2;;;0;1",
        "Päivä;Aino;Eino;Helmi|2.9.2025;0;12;7|9.9.2025;5;;0|;5;12;7",
        {"2.9.2025": "Jako;Aino;Eino;Helmi|1;0;12;7", "9.9.2025": "Jako;Helmi;Aino|1;0;5"},
        {"2.9.2025": "Aino;Eino;Helmi|0;12;7", "9.9.2025": "Helmi;Aino|0;5"},
        "2.9.2025|Jako;Aino;Eino;Helmi|1;0;12;7||9.9.2025|Jako;Helmi;Aino|1;0;5",
        "Päivä;Aino;Eino;Helmi;Kahvikassa;Arpa €|2.9.2025;0;12;7;6;2|9.9.2025;5;;0;8;2|Koko syksy;5;12;7;14;4",
        "Date,Aino,Eino,Helmi,Highest,Lowest score|2025-09-02,0,12,7,12,0|2025-09-09,5,,0,5,0|Nollia,1,0,1",
        "Päivä;Aino;Eino;Helmi;Voittopisteet|2.9.2025 (avajaiset);0;12;7;19|Syyskisa 9.9.2025;5;;0;5",
        "Päivä;Aino;Eino;Helmi|2.9.2025;V;12;7|4.9.2025;peruttu|9.9.2025;5;;voitto",
        "2.9.2025|;Aino;Eino;Helmi|Erä 1;0;12;7||9.9.2025|;Helmi;Aino|Erä 1;0;5",
        # A column for each date.
        "Nimi;2.9.2025;9.9.2025|Aino;0;5|Eino;12|Helmi;7;0|Antal spelare;3;2|Kahvikassa;6;8|Kahvivuoro;Aino;Eino",
        "Nimi;2.9.2025;9.9.2025|Aino;0;5|Eino;12|Helmi;7;0|Paikalla;3;2",
        "Nimi;2.9.2025;9.9.2025|Aino;0;5|Eino;12|Helmi (vieras);7;0|Syksy yht.;19;5",
        "Sija;Nimi;2.9.2025;9.9.2025;16.9.2026;Pelit;Voitot;Yht.;Ka|1.;Aino;0;5;;2;1;5;2,5|2.;Helmi;7;0;;2;1;7;3,5"
        "|3.;Eino;12;-;;1;0;12;12|;Toivo",
        "Kausi 2025-26|Pelaaja;ti 2.9.;ti 9.9.|Aino;0;5|Eino;12|Helmi;7;0|Yhteensä;19;5",
        ";2025-09-09;2025-09-02|Aino;5;0|Eino;;12|Helmi;0;7",
        "Player,2 Sep 2025,9 Sep 2025,Total points|Aino,0,5,5|Eino,12,,12|Helmi,7,0,7",
        "Pelaaja;45902;45909|Aino;0;5|Eino;12|Helmi;7;0",
        "Pelaaja;2.9.2025;;9.9.2025|;Pisteet;Sija;Pisteet;Sija|Aino;0;1;5;2|Eino;12;3|Helmi;7;2;0;1",
        {"Syksy 2025": "Pelaaja;2.9.|Aino;0|Eino;12|Helmi;7", "Jatko 2025": "Pelaaja;9.9.|Helmi;0|Aino;5"},
        "Thursdays 2025|Name;2 Sep;9 Sep;Played;Won|Aino;0;5;2;1|Eino;12;;1;0|Helmi;7;0;2;1",
        # Seats.
        "Päivä;Pelaaja A;Pelaaja B;Pelaaja C;Pisteet A;Pisteet B;Pisteet C|2.9.2025;Aino;Eino;Helmi;0;12;7"
        "|9.9.2025;Helmi;Aino;;0;5",
        "Päivä;Pelaaja 1;Pisteet 1;Pelaaja 2;Pisteet 2;Pelaaja 3;Pisteet 3|2.9.2025;Aino;0;Eino;12;Helmi;7"
        "|9.9.2025;Helmi;0;Aino;5",
        "Päivä;Pelaaja 1;Pelaajan 1 pisteet;Pelaaja 2;Pelaajan 2 pisteet;Pelaaja 3;Pelaajan 3 pisteet"
        "|2.9.2025;Aino;0;Eino;12;Helmi;7|9.9.2025;Helmi;0;Aino;5",
        # Dates in titles.
        "Pelaaja;Pisteet|Tiistai 2.9.2025|Aino;0|Eino;12|Helmi;7|Tiistai 9.9.|Aino;5|Helmi;0",
        "Päivä;Pelaaja;Pisteet|2.9.2025|;Aino;0|;Eino;12|;Helmi;7|9.9.2025|;Aino;5|;Helmi;0",
        "Peli-ilta 2.9.2025|Pelaaja;Pisteet|Aino;0|Eino;12|Helmi;7||Peli-ilta 9.9.2025|Pelaaja;Pisteet|Aino;5|Helmi;0",
        {"2025-09-02": "Nimi;Pisteet|Aino;0|Eino;12|Helmi;7", "ti 9.9.25": "Pisteet;Nimi|5;Aino|0;Helmi"},
        {
            "Sarjataulukko": "Tilanne 9.9.2025|Sija;Nimi;Pelit;Voitot;Pisteet|1;Aino;2;1;5|2;Helmi;2;1;7|3;Eino;1;0;12",
            "A": "Päivä:;2.9.2025|Nimi;Pisteet|Aino;0|Eino;12|Helmi;7",
            "B": "Ristiseiska 9. syyskuuta 2025 klo 12.10|Tulostettu 1.10.2025|Nimi;Pisteet|Aino;5|Helmi;0",
            "Skippo 16.9.2025": "Nimi;Pisteet|Aino;140|Helmi;0",
        },
        {
            "Kaikki": "Päivä;Nimi;Pisteet|2.9.2025;Aino;0|2.9.2025;Eino;12|2.9.2025;Helmi;7"
            "|9.9.2025;Aino;5|9.9.2025;Helmi;0",
            "Uusin": "Päivä;Nimi;Pisteet|9.9.2025;Aino;5|9.9.2025;Helmi;0",
        },
        {
            "Ristiseiska": "Skippo-kerho|Päivämäärä;2.9.2025|Luotu 1.10.2025"
            "|Pöytä;Nimi;Pisteet|1;Aino;0|1;Eino;12|1;Helmi;7",
            "Toinen": "Päivämäärä;2025/09/09|Pöytä;Nimi;Pisteet|1;Aino;5|1;Helmi;0",
        },
        {
            "Ställning 9.9.2025": "Namn;Poäng|Aino;5|Helmi;7|Eino;12",
            "A": "Kerho (per. 1.3.1998)|2.9.2025, seuraava kerta 9.9.2025|Namn;Poäng|Aino;0|Eino;12|Helmi;7",
            "9.9.2025": "Namn;Poäng|Aino;5|Helmi;0",
        },
        # The rest.
        *(
            f"{headings}|2.9.2025;Aino;0|;Eino;12|;Helmi;7|9.9.2025;Aino;5|;Helmi;0"
            for headings in ("Päiväys;Nimi;Miinukset", "Night;Name;This hand", "played_at;player;score")
        ),
        "Päivä;Nimi;Pisteet|2.9.2025;Aino;0|;Eino*;12|;Helmi (vieras);7|9.9.2025;Aino;5|;Helmi;0|;Aino yhteensä;5",
        "Päivä;Nimi;Pisteet|2.9.2025;Aino;0|;Eino;12|;Helmi;7|Tikki|;Aino;0|;Eino;3|Ristiseiska|9.9.2025;Aino;5|;Helmi;0",
        "Skippo-kerho|Päivä;Aino;Eino;Helmi|2.9.2025;0E+00;1,2E+01;3+4|9.9.2025;5 p;;0",
        "Päivä;Peli;Nimi;Pisteet|2.9.2025;Alkuerä;Aino;0|;;Eino;12|;;Helmi;7|9.9.2025;Finaali;Aino;5|;;Helmi;0",
        "Result;Date;Name;Score|Won;2.9.2025;Aino;0|Lost;;Eino;12|Lost;;Helmi;7|Lost;9.9.2025;Aino;5|Won;;Helmi;0",
        'Viikonpäivä;Pelikerta;Pvm;Nimi;Pisteet|ti;1;2.9.2025;Aino;0|ti;1;-"-;Eino;12|ti;1;-"-;Helmi;7|ti;2;9.9.2025;Aino;5'
        '|ti;2;-"-;Helmi;0',
        "Päivä;Nimi;Pisteet;Yhteensä|2.9.2025;Aino;0;0|;Eino;12;12|;Helmi;7;7|9.9.2025;Aino;5;5|;Eino;–;12|;Helmi;0;7"
        "|Yhteensä;Aino;5|Yhteensä;Eino;12",
        "Päivä;Nimi;Pisteet|2.9.2025;Aino;0|;Eino;12|;Helmi;7|;Toivo|9.9.2025;Aino;5|;Eino|;Helmi;0|;Toivo",
        "Päivä;Nimi;Pisteet;;Nimi;Pelit;Pisteet|2.9.2025;Aino;0;;Aino;2;5|;Eino;12;;Helmi;2;7|;Helmi;7|9.9.2025;Aino;5"
        "|;Helmi;0",
        "Päivä;Nimi;Pisteet yhteensä|2.9.2025;Aino;0|;Eino;12|;Helmi;7|9.9.2025;Aino;5|;Helmi;0",
        "Päivä;Peli;Nimi;Pisteet|2.9.2025;Ristiseiska;Aino;0|;;Eino;12|;;Helmi;7|;Maija;Aino;-3|;;Eino;iso"
        "|9.9.2025;ristiseiska;Aino;5|;;Helmi;0",
    ],
)
def test_two_days(source):
    assert games(source) == TWO_DAYS


@pytest.mark.parametrize(
    "source",
    [
        *(
            f"Päivä;Nimi;{headings};Pisteet;Sija|2.9.2025;Aino;0;5;5;1|2.9.2025;Eino;12;0;12;2"
            for headings in ("Jako 1;Jako 2", "1. peli;2. peli", "1;2", "J1;J2", "I;II", "Round 1;Round 2", "Erä1;Erä2")
        ),
        "Päivä;Nimi;Pisteet 1;Pisteet 2;Yhteensä|2.9.2025;Aino;0;5;5|2.9.2025;Eino;12;0;12",
        "Kisa 2.9.2025|Nimi;Kierros 1 pöytä;Kierros 1 pisteet;Kierros 2 pöytä;Kierros 2 pisteet"
        "|Aino;1;0;2;5|Eino;1;12;2;0",
        "Kisa 2.9.2025|;1;2;Yht|Aino;0;5;5|Eino;12;0;12",
        "Ottelu 2.9.2025|;Aino;Eino|Jako 1;0;12|Jako 2;5;0|Yhteensä;5;12",
        "Ottelu 2.9.2025, juokseva tilanne|Jako;Aino;Eino|1;0;12|2;5;12",
        "Päivä;Aino;Eino|2.9.2025;0;12|;5;0",
        "Nimi;2.9.2025;2.9.2025|Aino;0;5|Eino;12;0",
        "Päivä;Jako;Nimi;Tilanne|2.9.2025;1;Aino;0|;;Eino;12|;2;Aino;5|;;Eino;12",
        "Päivä;Nimi;Pisteet|2.9.2025;Aino;0|;Eino;12|;Helmi;-|;Aino;5|;Eino;0|;Helmi;-",
        "Päivä;Kierros;Jako;Nimi;Pisteet|2.9.2025;1;1;Aino;0|;;;Eino;12|;;2;Aino;5|;;;Eino;0",
        *(f"Päivä;Jako;Aino;Eino|2.9.2025;1;0;12|;2;5;0|;{sums};5;12" for sums in ("Ilta yht.", "Välisumma", "Ilta")),
        "Päivä;Jako;Aino;Eino|2.9.2025;1;0;12|;2;5;0|;Ilta yht.;5;12|;Koko kausi;5;12",
        "Ottelu 2.9.2025|Jako;Aino;Eino|1;0;12|2;5;0|Johtaa;0;7",
        "Ottelu 2.9.2025|Jako;Aino;Eino|1;0;12|Finaali;5;0",
        *(f"Kisa 2.9.2025|Nimi;Jako 1;Jako 2;{last}|Aino;0;5;5|Eino;12;0;12" for last in ("Final", "Rounds", "Erät")),
        *(f"Kisa 2.9.2025|Nimi;Jako 1;{last};Yht|Aino;0;5;5|Eino;12;0;12" for last in ("Lisäjako", "Finaali")),
        "Nimi;2.9.2025|;1. peli;2. peli|Aino;0;5|Eino;12;0",
        workbook({"A": "Nimi;2.9.2025|;I;II;Yht|Aino;0;5;5|Eino;12;0;12"}, merged=["B1:D1"]),
        workbook({"A": "Nimi;2.9.2025|;1;2|Aino;0;5|Eino;12;0"}, merged=["A1:A2", "B1:C1"]),
        workbook({"2.9.2025": "Nimi;Jako|;1;2|Aino;0;5|Eino;12;0"}, merged=["A1:A2", "B1:C1"]),
    ],
)
def test_two_deals(source):
    assert games(source) == TWO_DEALS


@pytest.mark.parametrize(
    "source",
    [
        "Tulokset 2.9.2025|Nimi;Pisteet|Pöytä 1|Aino;0|Eino;12|Pöytä 2|Helmi;0|Toivo;3",
        "Tulokset 2.9.2025|Pöytä 1;;;Pöytä 2|Nimi;Pisteet;;Nimi;Pisteet|Aino;0;;Helmi;0|Eino;12;;Toivo;3",
        "Nimi;Pöytä;2.9.2025|Aino;1;0|Helmi;2;0|Eino;1;12|Toivo;2;3",
        "Nimi;2.9.2025|Aino;0|Eino;12||Helmi;0|Toivo;3",
        "Tulokset 2.9.2025|Nimi;Pisteet|Ikkunapöytä|Aino;0|Eino;12|Ovipöytä|Helmi;0|Toivo;3",
        "Tulokset 2.9.2025|;Pöytä 1;;Pöytä 2|Jako;Aino;Eino;Helmi;Toivo|1;0;12;0;3",
        *(
            f"{heading};Date;Name;Score|a7;2025-09-02;Aino;0|a7;2025-09-02;Eino;12"
            "|b1;2025-09-02;Helmi;0|b1;2025-09-02;Toivo;3"
            for heading in ("Play ID", "Game ID", "game_id", "Ottelu", "ID", "Game #", "Pelin nro")
        ),
    ],
)
def test_two_tables(source):
    assert games(source) == TWO_TABLES


@pytest.mark.parametrize(
    "source",
    [
        *(
            f"Päivä;Nimi;{heading}|2.9.2025;Aino;{yes}|;Eino;{no}|;Helmi;{no}|9.9.2025;Aino;{no}|;Helmi;{yes}"
            for heading, yes, no in (
                ("Voittaja", "x", ""),
                ("Voitto", "kyllä", "ei"),
                ("Won", "TRUE", "FALSE"),
                ("Voitot", "1", "0"),
                ("Result", "W", "L"),
                ("Winner?", "✓", "-"),
                ("Sija", "1.", "-"),
            )
        ),
        "Päivä;Nimi;Voittaja|2.9.2025;Aino;Aino|;Eino;Aino|;Helmi;Aino|9.9.2025;Aino;Helmi|;Helmi;Helmi",
        "Päivä;Aino;Eino;Helmi|2.9.2025;1;0;0|9.9.2025;0;;1",
        "Päivä;Aino;Eino;Helmi|2.9.2025;V;x;x|9.9.2025;x;;V",
        "Päivä;Pelaajat;Voittaja|2.9.2025;Eino, Aino ja Helmi;Aino|9.9.2025;Aino, Helmi;Helmi",
        "Päivä;Aino;Eino;Helmi|2.9.2025;1.;2.-3.;2.-3.|9.9.2025;2.;;1.",
        "Päivä;Voittaja;2.;3.|2.9.2025;Aino;Eino;Helmi|9.9.2025;Helmi;Aino",
        "Date;Player 1;Player 2;Player 3;Winner|2.9.2025;Eino;Aino;Helmi;Aino|9.9.2025;Helmi;Aino;;Helmi",
        *(
            f"Päivä;Nimi;Sija|2.9.2025;Aino;1|;Eino;{place}|;Helmi;{place}|9.9.2025;Aino;2nd|;Eino;-|;Helmi;1st"
            for place in ("2-3", "2.–3.", "2. - 3.", "=2", "T2", "jaettu 2.", "2 (jaettu)")
        ),
    ],
)
def test_only_who_won(source):
    assert games(source, "skip-bo") == WON


@pytest.mark.parametrize(
    "source",
    [
        "Päivä;Aino;Eino;Helmi|2.9.2025;140;0;0|9.9.2025;0;-;60",
        "Päivä;Aino;Eino;Helmi|2.9.2025;140;-;-|9.9.2025;-;;60",
        "Päivä;Aino;Eino;Helmi|2.9.2025;0;20;3|9.9.2025;7;;0",
        "Päivä;Pelaajat;Voittaja;Pisteet|2.9.2025;Aino, Eino, Helmi;Aino;140|9.9.2025;Aino, Helmi;Helmi;60",
        "Päivä;Voittaja;Pisteet;Muut pelaajat|2.9.2025;Aino;140;Eino, Helmi|9.9.2025;Helmi;60;Aino",
        "Aikaleima;Pelipäivä;Pelaaja 1;Pelaaja 2;Pelaaja 3;Kuka voitti?;Voittajan pisteet"
        "|3.9.2025 klo 9.10.04;2.9.2025;Eino;Aino;Helmi;Aino;140|9.9.2025 klo 19.17.04;9.9.2025;Aino;Helmi;;Helmi;60",
        "Päivä;Nimi;Pisteet|2.9.2025;Aino;140|;Eino;-|;Helmi;-|9.9.2025;Aino;-|;Helmi;60",
        "Date;Game;Name;Score;Win|2.9.2025;Skip Bo;Aino;140;1|;;Eino;0;0|;;Helmi;0;0|9.9.2025;SkipBo;Aino;0;0"
        "|;;Eino;-;-|;;Helmi;60;1",
    ],
)
def test_skip_bos_points_and_cards_tell_themselves_apart(source):
    assert games(source, "skip-bo") == SKIP_BO


@pytest.mark.parametrize(
    "source",
    [
        "Nimi;Pisteet;Pantti|Aino;0|Eino;21;25|Helmi;3",
        "Nimi;Pisteet;Pantti|Aino;0;-|Eino;21;x|Helmi;3;-",
        "Nimi;Pisteet;Pantti;Yht|Aino;0;0;0|Eino;46;1;46|Helmi;3;0;3",
        "Nimi;Kortit;Pantti;Pisteet|Aino;0;;0|Eino;21;25;46|Helmi;3;;3",
        "Name;Points;Penalty;Total|Aino;0;0;0|Eino;26;20;46|Helmi;3;0;3",
        "Jako;Aino;Eino;Helmi;Pantti|1;0;21;3;Eino",
        "Jako;Aino;Eino;Helmi;Pantti|1;0;21;3;Eino|Yhteensä;0;46;3",
    ],
)
def test_the_pantti_counts_once(source):
    assert games(f"Tulokset 2.9.2025|{source}") == WITH_PANTTI
    assert read(f"Tulokset 2.9.2025|{source}").deals[0].outcome.pantti == 1


def test_each_deal_may_have_a_pantti_column():
    source = "Kisa 2.9.2025|Nimi;Jako 1;Pantti;Jako 2;Pantti;Yhteensä|Aino;0;;5;25;30|Eino;12;25;0;;37"
    assert games(source) == ["2.9.25 Aino*0 Eino:37", "2.9.25 Aino:30 Eino*0"]


@pytest.mark.parametrize(
    "header",
    [
        "Nimi;2.9.2025;;9.9.2025|;1. peli;2. peli;1. peli;2. peli",
        ";2.9.2025;;9.9.2025|Nimi;Jako 1;Jako 2;Jako 1;Jako 2",
    ],
)
def test_days_stand_over_their_deals(header):
    later = ["9.9.25 Aino:3 Eino*0", "9.9.25 Aino*0 Eino:1"]
    assert games(f"{header}|Aino;0;5;3;0|Eino;12;0;0;1") == TWO_DEALS + later


def test_a_days_own_total_is_no_deal():
    source = "Nimi;2.9.2025;;;9.9.2025|;I;II;Yht;I;Yht|Aino;0;5;5;3;3|Eino;12;0;12;0;0"
    assert games(source) == [*TWO_DEALS, "9.9.25 Aino:3 Eino*0"]


@pytest.mark.parametrize("label", ["Ilta", ""])
def test_sums_between_the_evenings_are_no_games(label):
    source = f"Päivä;Jako;Aino;Eino|2.9.2025;1;0;12|;2;5;0|;{label};5;12|9.9.2025;1;3;0|;2;1;0|;{label};4;0|;Kausi;9;12"
    assert games(source) == [*TWO_DEALS, "9.9.25 Aino:3 Eino*0", "9.9.25 Aino:1 Eino*0"]


def test_only_some_evenings_may_have_their_sums():
    source = "Päivä;Jako;Aino;Eino|26.8.2025;1;0;9|2.9.2025;1;0;12|;2;5;0|;;5;12|9.9.2025;1;3;0"
    assert games(source) == ["26.8.25 Aino*0 Eino:9", *TWO_DEALS, "9.9.25 Aino:3 Eino*0"]


def test_a_shared_place_may_be_written_once():
    (deal,) = read("Ilta 2.9.2025|Sija;Nimi;Pisteet|1.;Aino;0|2.;Eino;12|;Helmi;12|4.;Toivo;20").deals
    assert [line.figures.place for line in deal.lines] == [1, 2, 2, 4]


def test_a_last_game_is_no_sum_although_the_losers_zeros_add_up():
    source = "Päivä;Aino;Eino;Helmi|2.9.2025;0;0;85|;0;0;60|;0;0;110"
    assert games(source, "skip-bo") == [f"2.9.25 Aino:0 Eino:0 Helmi*{points}" for points in (85, 60, 110)]


def test_a_dash_is_the_winners_zero_only_where_nothing_else_fits():
    dashed = "Päivä;Aino;Eino;Helmi|2.9.2025;-;{};{}|;{};-;{}"
    assert games(dashed.format(12, 7, 5, 4)) == ["2.9.25 Aino*0 Eino:12 Helmi:7", "2.9.25 Aino:5 Eino*0 Helmi:4"]
    assert games(dashed.format(1, 2, 2, 1)) == ["2.9.25 Eino* Helmi:", "2.9.25 Aino: Helmi*"]
    assert read(dashed.format(12, 7, 5, 26)).is_refused  # these may be the points so far


def test_a_title_may_say_that_a_days_number_is_the_whole_evenings():
    reading = read("Illan pisteet 2025|Nimi;2.9.|Aino;195|Eino;60", "skip-bo")
    assert [(total.player, total.figures["points"]) for total in reading.totals] == [("Aino", 195), ("Eino", 60)]


def test_a_player_may_be_called_like_a_heading():
    assert games("Päivä;Max;Voitto;Eino Voitto|2.9.2025;0;4;7") == ["2.9.25 Eino Voitto:7 Max*0 Voitto:4"]
    assert games("Nimi;2.9.2025|Aino Potti;0|Antal Koe;4") == ["2.9.25 Aino Potti*0 Antal Koe:4"]


def test_a_winner_pays_for_the_pantti_if_the_sheet_says_so():
    source = "Päivä;Nimi;Pisteet;Pantti;Yhteensä|2.9.2025;Aino;0;25;{}|2.9.2025;Eino;4;;4"
    assert games(source.format(25)) + games(source.format(0)) == ["2.9.25 Aino*25 Eino:4", "2.9.25 Aino*0 Eino:4"]


@pytest.mark.parametrize(
    ("headings", "aino", "eino"),
    [
        ("Sukunimi;Nimi", "von Näyte;Aino Maria", "Kokeilu;Eino"),
        ("Etunimi;Nimi", "Aino Maria;von Näyte", "Eino;Kokeilu"),
        ("Nimi;Sukunimi", "Aino Maria von Näyte;von Näyte", "Eino Kokeilu;Kokeilu"),
        ("Namn;Efternamn", "Aino Maria;von Näyte", "Eino;Kokeilu"),
        ("Nimi", "von Näyte Aino Maria", "Kokeilu Eino"),
        ("Nimi", "von Näyte, Aino Maria", "Eino Kokeilu"),
    ],
)
def test_a_name_is_parted_rightly(headings, aino, eino):
    reading = read(f"Päivä;{headings};Sija|2.9.2025;{aino};1|2.9.2025;{eino};2")
    assert list(reading.name_parts.values()) == [("Aino Maria", "von Näyte"), ("Eino", "Kokeilu")]


@pytest.mark.parametrize("title", ["Kausi 2025–2026", "Talvi 2025"])
def test_the_year_turns(title):
    days = [game.split()[0] for game in games(f"{title}|Nimi;16.12.;13.1.|Aino;0;5|Eino;12;0")]
    assert days == ["16.12.25", "13.1.26"]


@pytest.mark.parametrize(
    "source",
    [
        "Päivä;Nimi;Pelejä;Voitot;Pisteet|2.9.2025;Aino;4;3;365|;Eino;4;1;90|;Helmi;0;0;0|;Toivo;-;-;-",
        "Date;Name;Played;Won;Lost;Total points|2.9.2025;Aino;4;3;1;365|2.9.2025;Eino;4;1;3;90",
        "Datum;Namn;Spelade;Vunna;Poäng|2.9.2025;Aino;4;3;365|2.9.2025;Eino;4;1;90",
        "Tulokset 2.9.2025|Name;Games played;Won;Total points|Aino;4;3;365|Eino;4;1;90|Total;8;4;455",
        "Päivä;Kierros;Nimi;Pelit;Voitot;Pisteet|2.9.2025;1;Aino;2;2;300|;;Eino;2|;2;Aino;2;1;65|;;Eino;2;1;90",
        "Nimi;2.9.2025;;;9.9.2025|;Pelit;Voitot;Pisteet;Pelit;Voitot|Aino;4;3;365|Eino;4;1;90|Helmi",
    ],
)
def test_a_row_for_a_whole_evening_is_its_totals(source):
    reading = read(source, "skip-bo")
    assert (reading.deals, reading.bad_rows, reading.unclear) == ([], [], "")
    assert [(total.player, total.day.day, total.figures) for total in reading.totals] == [
        ("Aino", 2, {"games": 4, "wins": 3, "points": 365}),
        ("Eino", 2, {"games": 4, "wins": 1, "points": 90}),
    ]


def test_the_sum_under_a_deal_is_without_the_pantti_beside_it():
    source = "Kisa 2.9.2025|Nimi;Jako 1;Pantti;Jako 2;Pantti|Aino;0;;5;25|Eino;12;25;0|Yhteensä;12;25;5;25"
    assert games(source) == ["2.9.25 Aino*0 Eino:37", "2.9.25 Aino:30 Eino*0"]
