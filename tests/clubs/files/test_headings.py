from clubs.files.headings import find_table, plain
from clubs.files.sheets import Row, Sheet

KNOWN = {"paiva": "date", "pelaaja": "player", "pisteet": "points"}


def sheet(*rows):
    return Sheet("", [Row(number, tuple(row.split(";"))) for number, row in enumerate(rows, 1)])


def table(*sheets):
    return find_table(sheets, lambda heading: KNOWN.get(plain(heading)), lambda known: "player" in known)


def test_a_heading_is_looked_up_by_its_letters_and_digits():
    assert plain(" SÄHKÖ-posti_2: ") == "sahkoposti2"


def test_the_header_is_the_best_row_of_the_best_sheet():
    notes, template = sheet("Pelaaja", "on se, joka pelaa"), sheet("Päivä;Pelaaja;Pisteet")
    found = table(notes, template, sheet("Pelaaja;Aino", "PÄIVÄ;Pelaaja;Muu", "2.9.;Aino;x"))
    assert (found.headings, found.guess) == (("PÄIVÄ", "Pelaaja", "Muu"), ("date", "player", None))
    assert found.rows == [Row(3, ("2.9.", "Aino", "x"))]


def test_rows_are_equally_wide_and_a_repeated_header_is_dropped():
    found = table(sheet("Pelaaja;Pisteet", "Aino", "pelaaja;pisteet", "Eino;3;myöhässä"))
    assert found.headings == ("Pelaaja", "Pisteet", "")
    assert found.rows == [Row(2, ("Aino", "", "")), Row(4, ("Eino", "3", "myöhässä"))]


def test_a_rule_and_a_row_of_sums_are_dropped():
    found = table(sheet("Päivä;Pelaaja;Pisteet", ";-;---", "2.9.;Aino;3", "Yhteensä:;;3", ";Total;3"))
    assert [row.number for row in found.rows] == [3]


def test_too_few_known_headings_make_no_table():
    assert table(sheet("Päivä;Pisteet", "2.9.;3")) is None
