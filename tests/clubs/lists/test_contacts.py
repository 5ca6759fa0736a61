import pytest

from clubs.lists.addresses import Address, read_email, read_postcode, split_address, split_emails
from clubs.lists.phones import can_get_texts, read_phone, shown, split_phones

FINNISH, SWEDISH = "+358400000101", "+46701740605"


@pytest.mark.parametrize(
    "text",
    [
        *("040 0000101", "040-000 0101", "(040) 0000101", "040/0000101", "040\u20130000101"),
        *("+358 40 0000101", "+358 (0)40 0000101", "00358400000101", "tel:+358-40-0000101"),
        *("400000101", "400000101.0", "400,000,101", "400 000 101", "358400000101", "4,00000101E+08"),
        *("puh. 040 0000101", "040 0000101 (oma, iltaisin)"),
    ],
)
def test_the_ways_to_write_a_finnish_number(text):
    assert read_phone(text) == FINNISH


@pytest.mark.parametrize("text", ["+46 70 174 06 05", "46701740605", "0046701740605"])
def test_a_foreign_number_gets_its_plus_back(text):
    assert read_phone(text) == SWEDISH


@pytest.mark.parametrize(
    ("text", "kept"),
    [("905-555-1234", "9055551234"), ("415 555 0123", "4155550123"), ("123456789", "123456789"), ("234567", "234567")],
)
def test_a_number_that_is_not_valid_here_is_not_made_into_one(text, kept):
    assert read_phone(text) == shown(kept) == kept
    assert not can_get_texts(kept)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "cut the phone number short") for text in ("3,58E+11", "3.584E+11", "4E+08")),
        *((text, "not a phone number") for text in ("", "kysy", "123", "3.5.1948", "-400000101", "04O 0000101")),
    ],
)
def test_what_is_lost_is_not_guessed(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_phone(text)


@pytest.mark.parametrize("between", [", ", ";", " / ", "/", "\n", " ::: ", " tai ", " "])
def test_several_numbers_in_a_cell(between):
    cell = between.join(["040 000 0101", "+46 70 174 06 05", "040 0000102"])
    assert [read_phone(part) for part in split_phones(cell)] == [FINNISH, SWEDISH, "+358400000102"]


def test_only_a_finnish_number_is_shown_without_its_country():
    assert (shown(FINNISH), shown(SWEDISH)) == ("040 0000101", "+46 70 174 06 05")
    assert can_get_texts(FINNISH)


@pytest.mark.parametrize(
    "text", [" Aino@Example.org", "mailto:aino@example.org", "Aino N <aino@example.org>", "aino (at) example.org"]
)
def test_the_ways_to_write_an_address(text):
    assert read_email(text) == "aino@example.org"


@pytest.mark.parametrize("cell", ["aino", "aino@example", "aino nayte@example.org", "aino,nayte@example.org"])
def test_a_misspelt_address_is_not_taken_for_another(cell):
    (part,) = split_emails(cell)
    with pytest.raises(ValueError, match="not an e-mail address"):
        read_email(part)


@pytest.mark.parametrize("between", [",", "; ", " ", " (koti), ", " ::: ", " tai "])
def test_several_addresses_in_a_cell(between):
    assert split_emails(f"a@example.org{between}b@example.org") == ["a@example.org", "b@example.org"]


@pytest.mark.parametrize(
    ("text", "country", "code"),
    [
        *((text, "", "02760") for text in ("02760", "2760", "2760.0", "2 760", "FI-02760")),
        ("100", "Suomi", "00100"),
        ("2760", "Tanska", "2760"),
        ("123 45", "", "123 45"),
    ],
)
def test_only_a_finnish_postcode_gets_zeros_back(text, country, code):
    assert read_postcode(text, country) == code


@pytest.mark.parametrize("text", ["", "12", "123456", "Espoo"])
def test_what_is_no_postcode(text):
    with pytest.raises(ValueError, match="not a postcode"):
        read_postcode(text)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("Koetie 1 A 2, 00100 Helsinki", Address("Koetie 1 A 2", "00100", "Helsinki")),
        ("PL 12345 00100 Helsinki, Suomi", Address("PL 12345", "00100", "Helsinki", "Suomi")),
        ("Koetie 1 A 2", Address("Koetie 1 A 2")),
    ],
)
def test_a_whole_address_splits_at_its_postcode(text, address):
    assert split_address(text) == address
