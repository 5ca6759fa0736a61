import json
from datetime import date
from uuid import uuid4

import pytest
import vobject
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from clubs import names
from clubs.files.cells import tidy
from clubs.files.dates import PartialDate
from clubs.lists import statuses
from clubs.lists.person import LONGEST, Person
from clubs.lists.writing import export
from tests.clubs.lists.lists import people

PIECES = ["=cmd", "+1", "-", "@", '"', "'", ";", ",", ":", "\\", "\\n", " ", "\n", "\t", "007", "Ä", "von Testi", "="]
AWKWARD = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
LINES = AWKWARD.map(names.tidy)
DAYS = st.dates(date(1900, 1, 1), date(2025, 12, 31))
DATES = st.none() | DAYS.flatmap(
    lambda day: st.sampled_from(
        [(day.year, day.month, day.day), (day.year, day.month), (day.year,), (None, day.month, day.day)]
    ).map(lambda parts: PartialDate(*parts))
)


def some(*values):
    return st.lists(st.sampled_from(values), unique=True).map(tuple)


PEOPLE = st.builds(
    Person,
    **dict.fromkeys(["given_name", "family_name", "table_name", "municipality", "next_of_kin"], LINES),
    **dict.fromkeys(["street", "city", "country"], LINES),
    **dict.fromkeys(["born", "joined", "left"], DATES),
    number=LINES.filter(lambda line: len(line) <= LONGEST["number"]),
    phones=some("+358400000101", "+358400000102", "+46701740605", "123456789", "9055551234"),
    emails=some("aino@example.org", "=cmd@example.org", "o'testi+1@example.org"),
    postcode=st.sampled_from(["", "00100", "70100", "123 45"]),
    notes=st.lists(AWKWARD, max_size=12).map("".join).map(tidy),
    status=st.sampled_from(["", *statuses.Status.values]),
    public_id=st.uuids(),
).filter(lambda person: any(map(str.isalpha, person.name)))

AINO = Person("Aino", "Näyte", phones=("+358400000101", "+46701740605"), postcode="00100", born=PartialDate(1948, 5, 3))


@pytest.mark.parametrize("kind", ["csv", "xlsx", "vcf"])
@pytest.mark.usefixtures("workbooks_in_process")
@given(register=st.lists(PEOPLE, min_size=1, max_size=3), language=st.sampled_from(["fi", "en"]))
def test_an_export_reads_back_unchanged(kind, register, language):
    with translation.override(language):
        content = export(register, kind)
    assert people(content) == register


def test_csv_keeps_leading_zeros_and_plus_signs_from_excel():
    header, row = export([AINO], "csv").decode("utf-8-sig").splitlines()
    assert header.startswith("First name;Family name;Name at the table;Phone;Phone 2;E-mail;")
    assert row.startswith("Aino;Näyte;;'040 0000101;'+46 70 174 06 05;;;'00100;;;;3.5.1948;")


def test_another_program_understands_the_card():
    card = vobject.readOne(export([AINO], "vcf").decode(), validate=True)
    assert (card.fn.value, card.n.value.family, card.adr.value.code) == ("Aino Näyte", "Näyte", "00100")
    assert (card.tel.value, card.tel.params["TYPE"]) == ("+358400000101", ["CELL", "PREF"])
    assert card.bday.value == "1948-05-03"


def test_json_has_the_first_of_each_and_blanks_for_the_unknown():
    aino, eino = json.loads(export([AINO, Person("Eino")], "json"))
    assert (aino["phone"], aino["phones"]) == (AINO.phones[0], list(AINO.phones))
    assert (aino["birth_year"], aino["born"]) == (1948, "1948-05-03")
    assert (eino["phone"], eino["email"], eino["street"], eino["birth_year"]) == ("", "", "", None)


@given(person=PEOPLE)
def test_another_parser_reads_the_same_from_a_card(person):
    content = export([person], "vcf")
    assert all(len(line) <= 75 and b"\n" not in line for line in content.split(b"\r\n"))
    card = vobject.readOne(content.decode(), validate=True)
    assert (card.version.value, card.fn.value) == ("3.0", person.name)
    assert (card.n.value.given, card.n.value.family) == (person.given_name, person.family_name)
    assert tuple(line.value for line in card.contents.get("tel", ())) == person.phones
    assert tuple(line.value for line in card.contents.get("email", ())) == person.emails
    assert card.getChildValue("note", "") == person.notes
    if person.born and person.born.day:  # version 3 has only whole dates
        assert date.fromisoformat(card.bday.value) == date(person.born.year or 1604, *person.born[1:])
        assert ("X-APPLE-OMIT-YEAR" in card.bday.params) == (not person.born.year)
    else:
        assert "bday" not in card.contents


@pytest.mark.parametrize("status", statuses.Status.values)
@pytest.mark.parametrize("kind", ["csv", "vcf"])
def test_every_standing_reads_back(status, kind):
    assert [person.status for person in people(export([Person("Aino", "Näyte", status=status)], kind))] == [status]


def test_a_town_that_begins_with_a_number_reads_back_from_an_export():
    register = [Person("Aino", city="007 Koela", public_id=uuid4())]
    assert people(export(register, "csv")) == register
