"""Member lists in the layouts that clubs and other programs use."""

from dataclasses import replace
from datetime import date

import pytest

from clubs.files.dates import PartialDate
from clubs.lists.person import Person
from clubs.lists.reading import open_list
from tests.clubs.files.workbooks import saved, workbook
from tests.clubs.lists.lists import TODAY, account, card, people, read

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


def spelt(text):
    return text.replace("A@", "aino@example.org").replace("E@", "eino@example.org")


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
