from datetime import date

import pytest

from clubs.files.errors import UnreadableFileError
from clubs.files.writing import as_xlsx
from tests.games.imports.books import reading_of

CLEAN = "Päivä;Kierros;Pöytä;Pelaaja;Kortteja jäljellä\n2.9.2025;1;1;Aino Äijälä;0\n2.9.2025;1;1;Åke Näyte;3\n"
AGAIN = "2.9.2025;2;1;Aino Äijälä;4\n2.9.2025;2;1;Åke Näyte;0\n"
BOTH = [{"Aino Äijälä": 0, "Åke Näyte": 3}, {"Aino Äijälä": 4, "Åke Näyte": 0}]


@pytest.fixture(autouse=True)
def _english(settings):
    settings.LANGUAGE_CODE = "en"


def read(source, game="skip-bo", **rules):
    return reading_of(source, game, rules)


def games(source, **rules):
    reading = read(source, **rules)
    assert (reading.bad_rows, {deal.day for deal in reading.deals}) == ([], {date(2025, 9, 2)})
    return [dict(zip(deal.players, deal.outcome.left, strict=True)) for deal in reading.deals]


def lines(*rows):
    return "\n".join(rows).replace("A!", "Aino Äijälä").replace("B!", "Åke Näyte").replace("D!", "2.9.2025")


@pytest.mark.parametrize(
    "source",
    [
        (CLEAN + AGAIN).encode("cp1252"),
        f"Syksyn tulokset\n\n{CLEAN}\n{AGAIN}Yhteensä;;;;7".replace(";", "\t").encode("utf-16"),
        lines(
            "Player,Cards left (stock),Round no,Date,Notes",
            "B!,0,2,D!,x",
            "A!,0.0,1.,2025-09-02",
            "A!,4,2,2.9.25",
            "B!,3,1,D!",
        ),
        lines("Pvm;Pöytä;Nimi;Kortit", "D!;A;A!;0", "D!;a;B!;3", "D!;A;A!;4", "D!;A;B!;0"),
        lines("Päivä;Pelaaja;Kortteja", "D!;A!;0", "D!;A!;4", "D!;B!;3", "D!;B!;0"),
        lines("Päivä;Kierros;Pöytä;Pelaaja;Kortteja", "D!;1;1;A!;0", ";;;B!;3", ";2;;A!;4", ";;;B!;0"),
        lines(
            "Päivä;Sukunimi;Etunimi;Kortteja",
            *(f"D!;{row}" for row in ("Äijälä;Aino;0", "Näyte;Åke;3", "Äijälä;Aino;4", "Näyte;Åke;0")),
        ),
        (CLEAN + AGAIN).replace("Åke Näyte", "Näyte, Åke"),
        as_xlsx(
            [
                ["Date", "Player", "Cards left"],
                *([date(2025, 9, 2), *name_and_points] for game in BOTH for name_and_points in game.items()),
            ],
            "x",
        ),
    ],
    ids=["excel", "title-and-total", "shuffled", "no-round", "no-table", "written-once", "two-names", "comma", "xlsx"],
)
def test_a_file_reads_the_same_however_it_was_laid_out(source):
    assert games(source) == BOTH


def test_without_rounds_a_tables_games_are_its_blocks_of_rows():
    source = lines("Päivä;Pöytä;Pelaaja;Kortit", "D!;1;A;0", "D!;1;B;1", "D!;2;C;0", "D!;2;E;2", "D!;1;A;3", "D!;1;C;0")
    assert games(source) == [{"A": 0, "B": 1}, {"C": 0, "E": 2}, {"A": 3, "C": 0}]


def test_games_from_before_the_house_rules_are_kept_under_the_usual_ones():
    assert [deal.setup.rules for deal in read(CLEAN + AGAIN, stock=3).deals] == [{"stock": 3}, {"stock": 30}]


@pytest.mark.parametrize(
    ("wrong", "right", "told"),
    [
        (";3", ";kolme", "Row 3: “kolme” is not a whole number of 0 or more."),
        (";3", ";-3", "Row 3: “-3” is not a whole number of 0 or more."),
        (";3", ";3,5", "Row 3: “3,5” is not a whole number of 0 or more."),
        (";3", ";3,000", "Row 3: “3,000” is not a whole number of 0 or more."),
        (";3", ";", "Row 3: Åke Näyte: the number is missing."),
        (";3", ";31", "Row 3: Åke Näyte: "),
        (";3", ";0", "Rows 2–3: Only the winner can have 0"),
        (";4", ";4\n2.9.2025;2;1;aino äijälä;4", "Row 5: aino äijälä is here more often"),
        ("Åke Näyte;3", ";3", "Row 3: The player’s name is missing."),
        ("2.9.2025;1;1;Åke", ";1;1;Åke", "Row 3: The date is missing."),
        ("2.9.2025;1;1;Åke", "31.9.2025;1;1;Åke", "Row 3: “31.9.2025” is not a date."),
        ("2.9.2025;1;1;Åke", "2.9.2026;1;1;Åke", "Row 3: “2.9.2026” is in the future."),
        ("2.9.2025;2;1;Åke Näyte;0\n", "", "Row 4: Skip-Bo takes 2 to 6 players, not 1."),
    ],
)
def test_a_bad_row_is_named_once_by_its_number(wrong, right, told):
    before, _, after = (CLEAN + AGAIN).partition(wrong)
    (bad_row,) = read(before + right + after).bad_rows
    assert str(bad_row).startswith(told)


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (CLEAN.replace("Päivä", "Milloin"), "No date was found."),
        (CLEAN.replace("Kierros", "Pöytä"), "Two columns both mean “Table”"),
        (CLEAN.replace("Kortteja jäljellä", "Kahvi"), "not found: Cards left, Points or Place."),
    ],
)
def test_a_file_that_is_no_list_of_results_says_what_it_lacks(source, told):
    assert told in read(source).unclear


def test_headings_alone_are_no_results():
    with pytest.raises(UnreadableFileError, match="no results under them"):
        read(CLEAN.splitlines()[0])


def test_the_other_games_file_is_noticed():
    assert "would fit Skip-Bo" in read(CLEAN, "ristiseiska").bad_rows[0].message
    as_points = " ".join(map(str, read(CLEAN.replace("Kortteja jäljellä", "Pisteet")).bad_rows))
    assert ("would fit Ristiseiska" in as_points, "cards left instead" in as_points) == (True, True)
    mixed = "Päivä;Peli;Pelaaja;Sija\n2.9.2025;Skippo;A;1\n2.9.2025;Skippo;B;2\n2.9.2025;Ristiseiska;A;1"
    assert read(mixed).notes == ["These rows are of Ristiseiska, and were left out: 4."]


@pytest.mark.parametrize("may_be_stopped", [False, True])
def test_two_tables_with_no_number_never_pass_as_one_game(may_be_stopped):
    def read_rows(*rows):
        source = "\n".join(["Päivä;Pelaaja;Sija;Pisteet", *(row and f"2.9.2025;{row}" for row in rows)])
        return reading_of(source, stopped=may_be_stopped)

    for rows in (("A;1;0", "B;2;5", "C;1;0", "D;2;7"), ("B;2;5", "A;1;0", "", "D;2;7", "C;1;0")):
        assert [sorted(deal.players) for deal in read_rows(*rows).deals] == [["A", "B"], ["C", "D"]]
    assert "leave an empty row between" in read_rows("B;;5", "A;;0", "D;;7", "C;;0").bad_rows[0].message
