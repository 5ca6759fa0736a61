import pytest

from clubs.files.dates import PartialDate
from clubs.lists.person import Person
from clubs.lists.reading import open_list
from tests.clubs.lists.lists import TODAY, card, people, read

ANDROID = card("VERSION:2.1", "N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:N=C3=A4yte;V=C3=", "=A4in=C3=B6;;;")
PLAIN = card("VERSION:3.0", "N:Näyte;Väinö;Toinen;;")


@pytest.mark.parametrize(
    "source",
    [
        ANDROID,
        ANDROID.replace("\r\n", " \n"),
        ANDROID.replace("\r\n", "\r"),
        card("N;quoted-printable:N=E4yte;V=E4in=F6"),
        card("fn:Väinö Nä", " yte", "N:;;;;"),
        card("PHOTO;ENCODING=BASE64:broken", "not a line", "", "N:Näyte;Väinö"),
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
    ],
    ids=range(9),
)
def test_a_name_reads_the_same_from_every_kind_of_card(source):
    assert people(source) == [Person("Väinö", "Näyte")]
    assert open_list(source, TODAY).origin == "cards"


def test_an_apple_card():
    source = card(
        "N:Näyte;Aino;;;",
        "NICKNAME:Aikku,Ainukka",
        "item1.ADR;type=WORK:;;Työtie 2;Kuopio;;70100;",
        "item2.ADR;type=HOME:;A 2;Koetie 1;Helsinki;;00100;Suomi",
        "BDAY;X-APPLE-OMIT-YEAR=1604:1604-05-03",
        r"NOTE:a\, b\nc\\n",
        "UID:urn:uuid:00000000-0000-4000-8000-000000000000",
    )
    address = {"street": "Koetie 1, A 2", "postcode": "00100", "city": "Helsinki", "country": "Suomi"}
    born = PartialDate(None, 5, 3)
    assert people(source) == [Person("Aino", "Näyte", "Aikku", born=born, notes="a, b\nc\\n", **address)]


def test_the_preferred_phone_comes_first_then_mobiles_and_no_fax():
    source = card(
        "FN:Aino",
        "TEL;HOME:040 0000103",
        "TEL;TYPE=home,fax:040 0000104",
        'TEL;TYPE="cell,voice":040 0000102',
        "TEL;VALUE=uri;PREF=1:tel:+358-40-0000101;ext=5",
    )
    assert people(source)[0].phones == ("+358400000101", "+358400000102", "+358400000103")


def test_a_bad_card_costs_no_other():
    nameless, broken = card("EMAIL:a@example.org"), card("FN:Eino", 'TEL;TYPE="cell:1')
    found, problems = read(nameless + broken.rstrip() + PLAIN + "BEGIN:VCARD\nFN:Helmi")
    assert [person.given_name for person in found] == ["Eino", "Väinö", "Helmi"]
    assert problems == [
        "Card 1: There is no name, so this one was left out.",
        "Card 2: The card is damaged or cut short. Check this person’s details.",
        "Card 4: The card is damaged or cut short. Check this person’s details.",
    ]


@pytest.mark.parametrize("lines", [["TEL:040 0000101"] * 100, ["TEL" + ";a=b" * 20_000 + ":1"]], ids=["many", "long"])
def test_an_endless_card_is_cut_short(lines):
    found, problems = read(card("FN:Aino", *lines))
    assert found[0].name == "Aino"
    assert "damaged or cut short" in problems[0]


def test_given_names_listed_with_commas_are_one_name():
    assert people(card("VERSION:4.0", "N:Näyte;Aino,Maria;;;")) == [Person("Aino Maria", "Näyte")]
