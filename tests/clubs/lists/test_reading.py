from dataclasses import replace
from datetime import date

import pytest

from clubs.files.carrying import pack
from clubs.files.dates import PartialDate
from clubs.files.errors import UnreadableFileError
from clubs.files.tables.table import Place
from clubs.lists.fields import Field
from clubs.lists.person import LONGEST, Person
from clubs.lists.reading import MOST_PEOPLE, MemberList, guess_surname_first, open_list
from clubs.models import LONGEST_NAME
from tests.clubs.files.workbooks import saved, workbook
from tests.clubs.lists.lists import TODAY, people, read

NAMED = Person("Aino", "Näyte")
AINO = replace(
    NAMED,
    phones=("+358400000101",),
    emails=("aino@example.org",),
    street="Koetie 1",
    postcode="00100",
    city="Helsinki",
    born=PartialDate(1948, 5, 23),
)
LISTS = {
    "Finnish Excel": (
        "Kerhon jäsenet 2026;;\n;;\nSukunimi;Etunimi;Puh.;S-posti;Osoite;Postinro;Postitoimipaikka;Synt.aika\n"
        "Näyte;Aino;400000101;aino@example.org;Koetie 1;100;Helsinki;23.5.48\n;;\nYhteensä 1;;"
    ).encode("cp1252"),
    "numbers in a workbook": saved(
        workbook(
            ["Nimi", "GSM", "Email", "Lähiosoite", "Postinumero", "Kaupunki", "Syntymäaika (pp.kk.vvvv)"],
            ["Näyte Aino", 400000101, "aino@example.org", "Koetie 1", 100, "Helsinki", date(1948, 5, 23)],
        )
    ),
    "whole address": "Name,Phone,E-mail,Address,Birthday,Year of birth\n"
    'Aino Näyte,040 0000101,aino@example.org,"Koetie 1\n00100 Helsinki",23.5.,1948',
    "postcode with the town": "Nimi;Sukunimi;Numero;Viestit;Katuosoite;Postitoimipaikka;Syntynyt\n"
    "Aino;Näyte;040 0000101;aino@example.org;Koetie 1;00100 Helsinki;1948-05-23",
    "no header": "Jäsenluettelo\nNäyte\tAino\tKoetie 1\t00100\tHelsinki\t040 0000101\taino@example.org\t23.5.1948",
    "old Google": "Name,Given Name,Family Name,Birthday,E-mail 1 - Type,E-mail 1 - Value,Phone 1 - Type,"
    "Phone 1 - Value,Phone 2 - Type,Phone 2 - Value,Address 1 - Street,Address 1 - City,Address 1 - Postal Code\n"
    "Aino Näyte,Aino,Näyte,1948-05-23,* Home,aino@example.org,Home Fax,040 0000102,Mobile,040 0000101,"
    "Koetie 1 ::: Mökkitie 2,Helsinki ::: Kuopio,00100 ::: 70100",
    "English Outlook": "First Name,Last Name,Business Street,Home Street,Home City,Home Postal Code,Home Fax,"
    "Mobile Phone,Anniversary,Birthday,E-mail Address,E-mail Display Name\n"
    "Aino,Näyte,Työtie 2,Koetie 1,Helsinki,00100,040 0000102,040 0000101,0/0/00,5/23/1948,aino@example.org,Aino",
    "Finnish Outlook": "Etunimi,Sukunimi,Postinumero (työ),Lähiosoite (koti),Postitoimipaikka (koti),"
    "Postinumero (koti),Faksi (koti),Matkapuhelin,Syntymäpäivä,Sähköpostiosoite\n"
    "Aino,Näyte,70100,Koetie 1,Helsinki,00100,040 0000102,040 0000101,23.5.1948,aino@example.org",
}


@pytest.mark.parametrize("kind", LISTS)
def test_a_person_reads_the_same_from_every_kind_of_list(kind):
    assert people(LISTS[kind]) == [AINO]


def test_the_rest_of_a_register():
    (person,) = people(
        "Etunimi;Kutsumanimi;Kotipaikka;Jäsennro;Tila;Liittynyt;Eronnut;Puhelin;Lähiomainen;Puhelin;Huom.;Lupa\n"
        'Aino;Aikku;Espoo;007;tauolla;2019;31.12.2026;-;Eino;040 0000102;"a\nb";kyllä'
    )
    assert (person.table_name, person.municipality, person.city, person.number) == ("Aikku", "Espoo", "", "007")
    assert (person.status, person.joined, person.left) == ("on-break", PartialDate(2019), PartialDate(2026, 12, 31))
    assert (person.phones, person.next_of_kin, person.notes) == ((), "Eino, 040 0000102", "a\nb")


@pytest.mark.parametrize(
    "source",
    [
        "Nimi;Kotipuhelin;Matkapuhelin\nAino;040 0000102;040 0000101, 0400000101",
        "First Name,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value\n"
        "Aino,Work,040 0000102,Mobile,040 0000101",
    ],
)
def test_the_mobile_is_called_first(source):
    assert people(source)[0].phones == ("+358400000101", "+358400000102")


@pytest.mark.parametrize(
    ("source", "surname_first"),
    [
        ("Aino von Testi", False),
        ("von Testi Aino", True),
        ("Nimi\nvon Testi, Aino", True),
        ("Sukunimi ja etunimi\nvon Testi Aino", True),
    ],
)
def test_a_single_name_column(source, surname_first):
    opened = open_list(source, TODAY)
    assert (Field.NAME in opened.table.kinds, guess_surname_first(opened.table)) == (True, surname_first)
    assert people(source) == [Person("Aino", "von Testi")]


def test_the_leader_mends_the_guess():
    opened = open_list("Nimi;Tyhjä;Muu\nZaida Zitting;;Espoo", TODAY)
    assert [(column.heading, column.meaning) for column in opened.table.columns] == [
        ("Nimi", Field.NAME),
        ("Muu", None),
    ]
    reading = opened.read(opened.table.with_meanings([Field.NAME, Field.MUNICIPALITY]), surname_first=True)
    assert reading.people == [(Place(0, 2), Person("Zitting", "Zaida", municipality="Espoo"))]


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("Aino Näyte\tEronnut\nEino Summa\tJäsen", ["Aino Näyte", "Eino Summa"]),
        ("Aino Näyte\t-\nEino Testi\t040 0000102", ["Aino Näyte", "Eino Testi"]),
        ("Nom\tPortable\nEino Testi\t040 0000102", ["Eino Testi"]),
        ("Kuka;Puhelin\nEino Testi;040 0000102\n1 jäsentä", ["Eino Testi"]),
    ],
)
def test_the_first_row_is_a_person_unless_it_is_a_header(source, names):
    assert [person.name for person in people(source)] == names


@pytest.mark.parametrize(
    ("heading", "cell", "cause", "kept"),
    [
        ("Puhelin", "3,58E+11", "Phone – The spreadsheet has cut", {}),
        ("Puhelin", "040 0000101 / kysy", "“kysy” is not a phone number", {"phones": ("+358400000101",)}),
        ("Kunta", "#N/A", "the error #N/A", {}),
        ("Kunta", "H\ufffdme", "letters were lost", {"municipality": "H\ufffdme"}),
        ("Kunta", "x" * 81, "first 80 characters", {"municipality": "x" * 80}),
        ("Syntynyt", "3.5.2027", "in the future", {}),
        ("Syntynyt", "3.5.2026", "added by a program", {"born": PartialDate(None, 5, 3)}),
        ("Syntynyt", "2024-05-17", "added by a program", {"born": PartialDate(None, 5, 17)}),
        ("Syntynyt", "2026", "too recent", {}),
        ("Syntynyt", "03/05/1948", "could be the month", {"born": PartialDate(1948)}),
        ("Eronnut", "ehkä", "not a date", {}),
        ("Tila", "ehkä", "Member, Guest", {}),
        ("Korttikerho ID", "12", "not written by Korttikerho", {}),
    ],
)
def test_a_bad_value_is_reported_and_the_rest_is_kept(heading, cell, cause, kept):
    found, (problem,) = read(f"Nimi;{heading}\n\nAino Näyte;{cell}")
    assert found == [replace(NAMED, **kept)]
    assert problem.startswith("Row 3: ")
    assert cause in problem


def test_a_nameless_row_and_a_couple_are_reported():
    found, problems = read("Nimi;Puhelin\n;040 0000101\nAino ja Eino Näyte")
    assert found == [Person("Aino ja Eino", "Näyte")]
    assert problems == [
        "Row 2: There is no name, so this one was left out.",
        "Row 3: Whole name – This may be two people. Give each a row of their own.",
    ]


def test_as_many_people_as_allowed_and_no_more():
    assert len(open_list("Nimi\n" + "Aino\n" * MOST_PEOPLE, TODAY).table.rows) == MOST_PEOPLE
    for source in ("Aino\n" * (MOST_PEOPLE + 1), "Aino\n" * 2 * MOST_PEOPLE, "BEGIN:VCARD\n" * (MOST_PEOPLE + 1)):
        with pytest.raises(UnreadableFileError, match="more than 20,000 people"):
            open_list(source, TODAY)


def test_a_header_alone_is_refused():
    with pytest.raises(UnreadableFileError, match="nobody in the list"):
        open_list("Nimi;Puhelin", TODAY)


def test_what_another_page_packed_is_refused():
    with pytest.raises(UnreadableFileError, match="Choose the file again"):
        MemberList.unpacked(pack([1, 2]), TODAY)


def test_a_person_fits_the_register():
    assert LONGEST["given_name"] == LONGEST["family_name"] == LONGEST_NAME
