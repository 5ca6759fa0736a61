"""Games in pairs as clubs write them. A bar parts the rows."""

import pytest

from clubs.models import Club
from games.models import Game
from tests.doing import played
from tests.games.imports.books import reading_of
from tests.games.imports.test_exporting import everything_in


@pytest.fixture(autouse=True)
def _english(settings):
    settings.LANGUAGE_CODE = "en"


def read(source, game="skip-bo"):
    return reading_of(source.replace("|", "\n"), game)


@pytest.mark.parametrize(
    "source",
    [
        "Päivä;Pelaaja;Pari;Jäi|2.9.2025;Aino;1;0|2.9.2025;Helmi;1;0|2.9.2025;Eino;2;4|2.9.2025;Toivo;2;3",
        "Date;Player;Pair;Points|2.9.2025;Aino;A;60|2.9.2025;Eino;B;0|2.9.2025;Toivo;b;0|2.9.2025;Helmi;A;",
        "Päivä;Nimi;Pari;Pisteet|2.9.2025;Aino;Helmi;60|2.9.2025;Eino;Toivo;|2.9.2025;Helmi;;60|2.9.2025;Toivo;Eino;",
        "Päivä;Pari;Jäi|2.9.2025;Aino & Helmi;0|2.9.2025;Eino ja Toivo;7",
        "Päivä;Pelaaja;Pari;Jäi|2.9.2025;Aino;Helmi;0|2.9.2025;Eino;Toivo;7",
        "Päivä;Pelaaja;Pisteet;Voittaja|2.9.2025;Aino/Helmi;60;Helmi ja Aino|2.9.2025;Eino/Toivo;0;Helmi ja Aino",
    ],
)
def test_every_way_of_writing_pairs_gives_the_same_game(source):
    reading = read(source)
    assert (reading.unclear, reading.bad_rows, reading.differences) == ("", [], [])
    (deal,) = reading.deals
    assert (deal.players, deal.setup.in_pairs) == (["Aino", "Eino", "Helmi", "Toivo"], True)
    assert (deal.outcome.winners, deal.outcome.scores) == ((0, 2), (60, 0, 60, 0))


@pytest.mark.parametrize(
    "source",
    [
        "Päivä;Aino & Helmi;Eino & Toivo|2.9.2025;0;7|Yhteensä;0;7",
        "Pari;2.9.2025;Yhteensä|Aino + Helmi;0;0|Eino + Toivo;7;7",
    ],
)
def test_a_pair_may_have_a_column_or_a_row_and_its_totals_are_not_doubled(source):
    reading = read(source)
    assert ([deal.outcome.left for deal in reading.deals], reading.differences) == ([(0, 4, 0, 3)], [])


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("Aino;1;1|Helmi;1;1|Eino;1;2|Toivo;2;2", "Aino does not have exactly one partner"),
        ("Aino;1;1|Helmi;1;1|Eino;;2|Toivo;;2", "Eino does not have exactly one partner"),
        ("Aino;1;1|Helmi;1;2|Eino;2;2|Toivo;2;1", "Aino and Helmi are partners"),
        ("Aino;1;1|Helmi;1;1", "takes four or six players"),
    ],
)
def test_pairs_that_cannot_be_are_refused(rows, reason):
    source = "Päivä;Pelaaja;Pari;Sija" + "".join(f"|2.9.2025;{row}" for row in rows.split("|"))
    assert reason in str(read(source).bad_rows[-1])


def test_a_couple_who_play_as_one_among_others_stay_one_player():
    (deal,) = read("Päivä;Pelaaja;Jäi|2.9.2025;Aino ja Eino;0|2.9.2025;Helmi;3").deals
    assert (deal.players, deal.setup.in_pairs) == (["Aino ja Eino", "Helmi"], False)


def test_a_game_without_pairs_says_that_it_passes_the_column_over():
    reading = read("Päivä;Pelaaja;Pari;Pisteet|2.9.2025;Aino;1;0|2.9.2025;Eino;1;9", "ristiseiska")
    assert (len(reading.deals), reading.notes) == (1, ["The column “Pari” was not read."])


def test_games_and_matches_in_pairs_are_exported_and_imported_as_they_were(club, members, command, tmp_path):
    played(club, members, [0, 1, 2, 3])
    played(club, members, [0, 0, 5, 0], in_pairs=True)
    match = played(club, members[::-1], [0, 30, 0, 30], in_pairs=True, target=500).sitting
    played(club, members, [0, 30, 0, 9], in_pairs=True, at=match)
    other, file = Club.objects.create(slug="other", name="Toinen"), tmp_path / "games.csv"
    command("export_results", "kerho", "--game", "skip-bo", "--format", "csv", "--output", file)
    command("import_results", "other", file, "--game", "skip-bo")
    assert everything_in(other, "skip-bo") == everything_in(club, "skip-bo")
    assert [game.setup.in_pairs for game in Game.objects.of(other).order_by("order")] == [False, True, True, True]
    assert "Already here, and left out: 4" in command("import_results", "kerho", file, "--game", "skip-bo")
