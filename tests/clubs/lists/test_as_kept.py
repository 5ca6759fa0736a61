"""Member lists in the layouts that clubs and other programs use."""

from dataclasses import replace

import pytest

from clubs.lists.person import Person
from clubs.lists.reading import open_list
from tests.clubs.files.workbooks import saved, workbook
from tests.clubs.lists.lists import TODAY, account, people, read, spelt

AINO, EINO = Person("Aino", "Näyte"), Person("Eino", "Kokeilu")
WITH_EMAILS = [replace(AINO, emails=("aino@example.org",)), replace(EINO, emails=("eino@example.org",))]


def merged(text, *ranges):
    book = workbook(*([cell or None for cell in line.split(";")] for line in text.split("\n")))
    for cell_range in ranges:
        book.active.merge_cells(cell_range)
    return saved(book)


def sheets(**texts):
    book = workbook()
    for name, text in texts.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for line in text.split("\n"):
            sheet.append(line.split(";"))
    return saved(book)


TEXTS = {
    "side by side": "Nimi;Email;;Nimi;Email\nAino Näyte;A@;;Eino Kokeilu;E@",
    "side by side, numbered": "Nro;Nimi;Email;Nro;Nimi;Email\n1;Aino Näyte;A@;2;Eino Kokeilu;E@",
    "side by side, titled": "Naiset;;;Miehet\nNimi;Email;;Nimi;Email\nAino Näyte;A@;;Eino Kokeilu;E@",
    "side by side, titles as headings": "Naiset;Email;Miehet;Email\nAino Näyte;A@;Eino Kokeilu;E@",
    "side by side, titles as headings, a gap": "Naiset;Email;;Miehet;Email\nAino Näyte;A@;;Eino Kokeilu;E@",
    "counts below": "Nimi;Email\nAino Näyte;A@\nEino Kokeilu;E@\nNaisia;1\nAntal:;2",
    "English titles": "Name;Email\nAino Näyte;A@\nNew This Year\nEino Kokeilu;E@",
    "recipients, twice addressed": '"Aino Näyte (A@)" <A@>; Eino Kokeilu (E@) <E@>',
    "side by side, no header": "Aino Näyte;A@;;Eino Kokeilu;E@",
    "side by side in parts": "Sukunimi;Etunimi;Email;Sukunimi;Etunimi;Email\nNäyte;Aino;A@;Kokeilu;Eino;E@",
    "one below another": "Naiset\nNimi;Email\nAino Näyte;A@\n\nMiehet\nS-posti;Nimi\nE@;Eino Kokeilu",
    "titles": "Nimi;Email\nHallitus\nAino Näyte;A@\nMuut pelaajat\nEino Kokeilu;E@",
    "towns as titles": "Nimi;Email\nEspoo\nAino Näyte;A@\nVANHA RAUMA\nEino Kokeilu;E@",
    "a title after a blank row": "Nimi;Email\nAino Näyte;A@\n\nPohjoinen Espoo\nEino Kokeilu;E@",
    "side by side, one wider": "Nimi;Email;Nimi;Email;Huom\nAino Näyte;A@;Eino Kokeilu;E@",
    "a carer's address": "Nimi;Email;Saattaja;Email\nAino Näyte;A@;Eino Kokeilu;E@\nEino Kokeilu;E@",
    "a spouse's address": "Nimi;Email;Puoliso;Email\nAino Näyte;A@;Eino Kokeilu;E@\nEino Kokeilu;E@",
    "recipients under a title": "Vastaanottajat\nNäyte,Aino <A@>\tEino Kokeilu <E@>",
    "a part of a web page": "<br><table><tr><td>Aino Näyte<td>A@<tr><td>Eino Kokeilu<td>E@</table>",
    "letters as titles": "Sukunimi;Etunimi;Email\nN\nNäyte;Aino;A@\nK–L\nKokeilu;Eino;E@",
    "titles among numbers": "Nro;Nimi;Email\nKoillinen\n1;Aino Näyte;A@\nLänsi\n2;Eino Kokeilu;E@",
    "titles, no header": "Hallitus:\nAino Näyte;A@\nTiistain ryhmä\nEino Kokeilu;E@",
    "two rows": "Nimi;;Yhteystiedot\nSuku;Etu;Sähköposti\nNäyte;Aino;A@\nKokeilu;Eino;E@",
    "two rows, name above": "Nimi;Yhteystiedot;\n;Puhelin;Sähköposti\nAino Näyte;;A@\nEino Kokeilu;;E@",
    "two languages": "Nimi;Sähköposti\nNamn;E-post\nAino Näyte;A@\nEino Kokeilu;E@",
    "a name over two columns": "Nimi;;Email\nNäyte;Aino;A@\nKokeilu;Eino;E@",
    "a name twice": "Nimi;Nimi;Email\nAino;Näyte;A@\nEino;Kokeilu;E@",
    "a web form": "Email;Name;Nimesi;Sähköpostiosoitteesi\nanonymous;;Aino Näyte;A@\nanonymous;;Eino Kokeilu;E@",
    "a form changed midway": "Name;Email;Nimi\nAino Näyte;A@;\n;E@;Eino Kokeilu",
    "Swedish": "Efternamn och förnamn;E-postadress\nNäyte Aino;A@\nKokeilu Eino;E@",
    "whole names as first names": "First Name,Last Name,E-mail 1 - Value\nAino Näyte,,A@\nEino,Kokeilu,E@",
    "recipients": "Aino Näyte <A@>; Eino Kokeilu <E@>;",
    "recipients, quoted": "To: \"Näyte, Aino\" <A@>, 'Eino Kokeilu' <E@>",
    "recipients, with commas": "Näyte, Aino <A@>; Kokeilu, Eino <E@>",
    "recipients, wrapped": "Vastaanottaja: Aino Näyte <A@>, Eino\nKokeilu\n<E@>\nAihe: Pelit",
    "recipients, a line each": "Aino Näyte (A@)\r\nKopio: Kokeilu Eino <E@<mailto:E@>>\r\n",
    "recipients in a column": "Nimi;Email\nAino Näyte;Aino <A@>\nEino Kokeilu;<E@>",
    "a web page": "<table><tr><td colspan=2>Jäsenet<tr><th>Nimi<th>Email<tr><td>Aino&nbsp;N&auml;yte<td>A@"
    "<tr><td><b>Eino</b> Kokeilu<td><a href='x'>E@</a></table>",
    "Excel's XML": '<?xml version="1.0"?><Workbook><Worksheet ss:Name="A"><Table><Row><Cell><Data>Aino Näyte</Data>'
    '</Cell><Cell ss:Index="3"><Data>A@</Data></Cell></Row><Row><Cell><Data>Eino Kokeilu</Data></Cell><Cell/>'
    "<Cell><Data>E@</Data></Cell></Row></Table></Worksheet></Workbook>",
}
BOOKS = {
    "a name merged across": lambda: merged(spelt("Nimi;;Email\nAino;Näyte;A@\nEino;Kokeilu;E@"), "A1:B1"),
    "a title merged across": lambda: merged(spelt("Nimi;Email\nAino Näyte;A@\nIso Omena\nEino Kokeilu;E@"), "A3:B3"),
    "two rows a person": lambda: merged(spelt("Nimi;Email\nAino Näyte\n;A@\nEino Kokeilu;E@"), "A2:A3"),
    "sheets": lambda: sheets(A=spelt("Nimi;Email\nAino Näyte;A@"), B=spelt("S-posti;Nimi\nE@;Eino Kokeilu")),
    "sheets with no header": lambda: sheets(A=spelt("Aino Näyte;A@"), B=spelt("Eino Kokeilu;E@")),
    "sheets with names in other columns": lambda: sheets(
        A=spelt("Nimi;Email\nAino Näyte;A@"), B=spelt("Etunimi;Sukunimi;Email\nEino;Kokeilu;E@")
    ),
}


@pytest.mark.parametrize("kind", [*TEXTS, *BOOKS])
def test_every_layout_gives_the_same_people(kind):
    assert people(spelt(TEXTS[kind]) if kind in TEXTS else BOOKS[kind]()) == WITH_EMAILS


@pytest.mark.parametrize("name", ["Helmi Mallinen", "Zaida Zitting", "Helmi", "Zaida von Zitting"])
def test_someone_with_only_a_name_is_no_title(name):
    assert len(people(spelt(f"Nimi;Email\n{name}\nAino Näyte;A@\nEino Kokeilu;E@"))) == 3


def test_a_name_against_the_order_of_its_column_is_reported():
    _found, (problem,) = read("Nimi\nAino Näyte\nHelmi Mallinen\nKokeilu Eino")
    assert problem.startswith("Row 4: Whole name – “Eino” was read as the family name.")


@pytest.mark.parametrize("lower", ["", ";Katu;Numero;Paikka\n"])
def test_an_address_under_one_merged_heading(lower):
    book = merged(f"Nimi;Osoite\n{lower}Aino;Koetie 1;100;Helsinki", "B1:D1")
    assert people(book) == [Person("Aino", street="Koetie 1", postcode="00100", city="Helsinki")]


def test_a_recipient_may_have_no_address():
    assert people(spelt("Aino Näyte <A@>; Helmi Koe; Eino Kokeilu <E@>"))[1] == Person("Helmi", "Koe")


def test_a_couple_shares_what_is_merged():
    found = people(merged("Sukunimi;Etunimi;Katu\nNäyte;Aino;Koetie 1\n;Eino", "A2:A3", "C2:C3"))
    assert found == [Person(given, "Näyte", street="Koetie 1") for given in ("Aino", "Eino")]


def test_a_title_or_a_sheets_name_gives_a_status():
    book = sheets(Jäsenet="Nimi;Nro\nAino Näyte;1\nVieraat\nEino Kokeilu;2", Entiset_jäsenet="Nimi;Nro\nHelmi Koe;3")
    assert [person.status for person in people(book)] == ["", "guest", "left"]


@pytest.mark.parametrize(
    "text",
    [
        "Name;Email\nAino Näyte;A@\nPast Members\nEino Kokeilu;E@",
        "Jäsenet;Email;Entiset;Email\nAino Näyte;A@;Eino Kokeilu;E@",
    ],
)
def test_former_members_are_told_by_their_title(text):
    assert [person.status for person in people(spelt(text))] == ["", "left"]


def test_a_title_is_quoted_as_it_was_written():
    told = account("Namn;Telefon\nSlutat\nAino Näyte;+46701740605\nÖvriga\nEino Kokeilu;+46701740606")
    assert "Row 4 was taken for a title: “Övriga”" in " ".join(told)


def test_someone_on_two_sheets_is_one_person_unless_details_differ():
    found, problems = read(sheets(A="Nimi;Kunta;Huom\nAino;Oulu\nEino;Oulu", B="Nimi;Kunta;Huom\nAino;;x\nEino;Pori"))
    assert [(person.name, person.municipality, person.notes) for person in found] == [
        ("Aino", "Oulu", "x"),
        ("Eino", "Oulu", ""),
        ("Eino", "Pori", ""),
    ]
    assert problems == ["Row 2 (B): The same as row 2 (A), so it is taken once."]


def test_the_sheets_of_earlier_years_are_unticked():
    book = sheets(v_2024="Nimi\nAino\nEino\nHelmi", v_2025="Nimi\nAino\nEino\nToivo", Uudet_2023="Nimi\nVäinö")
    assert open_list(book, TODAY).table.unticked == ["v 2024"]


def test_a_sheet_of_something_else_is_named():
    book = sheets(Jäsenet="Nimi;Kunta\nAino;Oulu", Maksut="Nimi;Euroa\nEino;10")
    assert [person.name for person in people(book)] == ["Aino"]
    assert "The sheet “Maksut” has other columns" in " ".join(account(book))
