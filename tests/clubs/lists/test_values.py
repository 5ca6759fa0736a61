"""A person's details, in the forms that clubs and other programs write them."""

from dataclasses import replace
from datetime import date

import pytest

from clubs.files.dates import PartialDate
from clubs.lists.person import Person
from tests.clubs.files.workbooks import saved, workbook
from tests.clubs.lists.lists import card, people, read, spelt

AINO, EINO = Person("Aino", "Näyte"), Person("Eino", "Kokeilu")
WITH_EMAILS = [replace(AINO, emails=("aino@example.org",)), replace(EINO, emails=("eino@example.org",))]


@pytest.mark.parametrize(
    "text",
    [
        "Nimi;Birth Year;Birth Month;Birth Day\nAino;1948;5;3",
        "Nimi;Syntymäpäivä;Syntymäkuukausi;Syntymävuosi\nAino;3.;toukokuu;48",
        "Nimi;Birth Year;Birth Month;Birth Day\nAino;1 948;5,0;3,0",
        "Nimi;Pv;Kk;Vuosi\nAino;03;05;1948",
        "Nimi;Pv;Kk;Vuosi\nAino;3;5;48",
        "Nimi;Syntymäaika;;\nAino;3;5;48",
        "Nimi;Year;Day;Month\nAino;1948;3;5",
        "Nimi;Syntymäaika;;\nAino;3;5;1948",
        "Nimi;Syntymäaika;;\nAino;1948;5;3",
        "Nimi;Syntymäaika;;\n;pv;kk;vuosi\nAino;3;5;1948",
        "Namn;Födelseår;Månad;Dag\nAino;1948;5;3",
        "Nimi;Syntymäpäivä;kk;v\nAino;3;5;1948",
    ],
)
def test_a_birthday_in_three_columns(text):
    assert people(text) == [Person("Aino", born=PartialDate(1948, 5, 3))]


@pytest.mark.parametrize("text", ["Namn;Födelsedag\nAino;3 maj 1948", "Nimi;Synttärit\nAino;3.5.1948"])
def test_a_birthday_in_other_words(text):
    assert people(text) == [Person("Aino", born=PartialDate(1948, 5, 3))]


@pytest.mark.parametrize("cell", ["{phone} {email}", "{email}, {phone}", '"{phone}\n{email}"', "{phone} / {email}"])
def test_a_phone_and_an_address_may_share_a_cell(cell):
    written = cell.format(phone="+46 70 174 06 05", email="aino@example.org")
    assert people(f"Nimi;Puhelin\nAino Näyte;{written}") == [replace(WITH_EMAILS[0], phones=("+46701740605",))]


def test_a_postcode_among_bare_towns_is_parted_from_its_town():
    found = people("Nimi;Lähiosoite;Postiosoite\nAino;Koetie 1;Pori\nEino;Koetie 2;00100 Helsinki\nHelmi;Koetie 3;Oulu")
    assert [(person.postcode, person.city) for person in found] == [("", "Pori"), ("00100", "Helsinki"), ("", "Oulu")]


def test_a_bare_town_among_postcodes_is_kept():
    found = people("Nimi;Lähiosoite;Postiosoite\nAino;Koetie 1;00100 Helsinki\nEino;Koetie 2;Pori")
    assert [(person.postcode, person.city) for person in found] == [("00100", "Helsinki"), ("", "Pori")]


def test_a_membership_from_and_to():
    found = people("JÄS.NRO;Namn;Medlemskap;\n;;Från;Till\n7;Aino;2010;2020")
    assert found == [Person("Aino", number="7", joined=PartialDate(2010), left=PartialDate(2020))]


def test_a_bad_month_does_not_make_the_day_a_year():
    found, (problem,) = read("Nimi;Birth Year;Birth Month;Birth Day\nAino;;x;11")
    assert found == [Person("Aino")]
    assert "“11.x.” is not a date" in problem


def test_a_recent_date_in_three_columns_is_no_birthday():
    assert people("Nimi;Pv;Kk;Vuosi\nAino;3;5;2020") == [Person("Aino")]


def test_a_year_that_a_spreadsheet_added_long_ago_is_told_by_being_shared():
    rows = [["Aino", date(2017, 5, 17)], ["Eino", date(2017, 1, 2)], ["Helmi", date(2017, 3, 4)]]
    assert [person.born.year for person in read(saved(workbook(["Nimi", "Syntymäpäivä"], *rows)))[0]] == [None] * 3
    assert people(saved(workbook(["Nimi", "Syntymäpäivä"], rows[0])))[0].born.year == 2017


@pytest.mark.parametrize(
    "text",
    [
        "Osoite;Postinumero;Postiosoite\nKoetie 1;00100;Helsinki",
        "Lähiosoite;Postiosoite\nKoetie 1;00100 Helsinki",
        "Postiosoite;Postinumero;Postitoimipaikka\nKoetie 1;00100;Helsinki",
        "Postiosoite\nKoetie 1, 00100 Helsinki",
        "Address 1;Post code;Town\nKoetie 1;00100;Helsinki",
        "Adress;Postnr;Postadress\nKoetie 1;00100;Helsinki",
        "Näradress;Postnummer;Postanstalt\nKoetie 1;00100;Helsinki",
    ],
)
def test_a_postal_address_is_what_its_values_show(text):
    source = "Nimi;" + text.replace("\n", "\nAino;")
    assert people(source) == [Person("Aino", street="Koetie 1", postcode="00100", city="Helsinki")]


@pytest.mark.parametrize(
    ("headings", "cells", "status", "left"),
    [
        ("Eronnut", "x", "left", None),
        ("Eronnut", "Eronnut", "left", None),
        ("Eronnut", "TRUE", "left", None),
        ("Eronnut", "FALSE", "", None),
        ("Eronnut", "kuollut 2020", "deceased", PartialDate(2020)),
        ("Eronnut/kuollut", "eronnut 2020", "left", PartialDate(2020)),
        ("Eronnut/kuollut", "kuollut 3.5.2020", "deceased", PartialDate(2020, 5, 3)),
        ("Kuollut", "✓", "deceased", None),
        ("Kuollut", "ei", "", None),
        ("Avliden", "3.5.2020", "deceased", PartialDate(2020, 5, 3)),
        ("Eronnut;Kuollut", "2019;†", "deceased", PartialDate(2019)),
        ("Jäsenlaji;Eronnut", "varsinainen;2019", "left", PartialDate(2019)),
        ("Tila;Liittynyt;Eronnut", "jäsen;2021;2019", "member", PartialDate(2019)),
    ],
)
def test_a_tick_or_a_date_ends_a_membership(headings, cells, status, left):
    (person,) = people(f"Nimi;{headings}\nAino Näyte;{cells}")
    assert (person.status, person.left) == (status, left)


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("Nimi\nAino Näyte (o.s. Testilä)", "o.s. Testilä"),
        ("Nimi\nNäyte (os. Testilä), Aino", "os. Testilä"),
        ("Nimi\nNäyte o.s. von Testi Aino", "o.s. von Testi"),
        ("Nimi\nAino Näyte, ent. Testilä", "ent. Testilä"),
        ("Nimi\nAino Näyte (pj)", "pj"),
        ("Förnamn;Efternamn\nAino;Näyte (f. Testilä)", "f. Testilä"),
        (card("N:Näyte (o.s. Testilä);Aino"), "o.s. Testilä"),
        (card("N:;Aino Näyte (kassör)"), "kassör"),
    ],
)
def test_a_former_name_goes_to_the_notes(source, note):
    found, (problem,) = read(source)
    assert found == [replace(AINO, notes=note)]
    assert f"“{note}” was moved to the notes" in problem


@pytest.mark.parametrize(
    ("name", "person"),
    [
        (";Aino Näyte", AINO),
        (";Näyte Aino;;;", AINO),
        ("Aino Näyte;;;;", AINO),
        (";Anna Liisa", Person("Anna Liisa")),
        ("von Testi;", Person("", "von Testi")),
    ],
)
def test_a_whole_name_in_one_field_of_a_card(name, person):
    assert people(card(f"N:{name}")) == [person]


@pytest.mark.parametrize(
    "lines",
    [
        ["FN:Kerho", "KIND:group"],
        ["N:Kerho", "X-ADDRESSBOOKSERVER-KIND:group"],
        ["N:;;;;", "FN:Kerho", "ORG:Kerho;", "X-ABShowAs:COMPANY"],
        ["FN:Kerho", "ORG:Kerho"],
        ["ORG:Kerho", "TEL:040 0000101"],
        ["N:ry;Kerho"],
    ],
)
def test_a_group_or_a_company_is_left_out_and_named(lines):
    found, (problem,) = read(card(*lines) + card("N:Näyte;Aino", "ORG:Kerho"))
    assert found == [AINO]
    assert problem.startswith("Card 1: “Kerho")


def test_a_recipient_with_no_name_is_told_by_the_address():
    found, problems = read(spelt("Aino Näyte <A@>, E@"))
    assert (len(found), problems) == (1, ["Row 2 (eino@example.org): There is no name, so this one was left out."])


def test_swedish_headings():
    (person,) = people(
        "Medlemsnr;Förnamn;Släktnamn;Tfn;Mobiltelefon;Ort;Hemkommun;Född;Medlem sedan;Status;Anhörig;Övrigt\n"
        "7;Aino;Näyte;040 0000102;040 0000101;Vasa;Korsholm;1948;2019;hedersmedlem;Eino;x"
    )
    assert person == replace(
        AINO,
        number="7",
        phones=("+358400000101", "+358400000102"),
        city="Vasa",
        municipality="Korsholm",
        born=PartialDate(1948),
        joined=PartialDate(2019),
        status="member",
        next_of_kin="Eino",
        notes="x",
    )
