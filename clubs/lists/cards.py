"""vCards of versions 2.1, 3 and 4 as rows of a member list."""

import re

from django.utils.translation import gettext as _

from clubs.files.cells import tidy
from clubs.files.errors import TooManyRowsError
from clubs.files.tables.table import Column, Place, Table, TableRow
from clubs.lists.card_lines import Line, parts_of, read_lines, unescaped
from clubs.lists.fields import Field
from clubs.lists.identity_numbers import censored, masked
from clubs.lists.problems import Problem

# What a vCard has no place for goes in properties of our own.
OWN_PROPERTIES = {
    field: "X-KORTTIKERHO-" + field.name.replace("_", "-")
    for field in (
        *(Field.MUNICIPALITY, Field.BORN, Field.NUMBER, Field.STATUS),
        *(Field.JOINED, Field.LEFT, Field.NEXT_OF_KIN, Field.PUBLIC_ID),
    )
}
_KINDS = ("KIND", "X-ADDRESSBOOKSERVER-KIND", "X-ABSHOWAS")  # the standard's, and Apple's
_NO_PERSON = ("group", "org", "location", "company")
_COMPANY_FORM = re.compile(r" (?:oyj?|ab|ry|r\.y|rf|ky|ltd)\.?$", re.IGNORECASE)
_READ = {
    *("N", "FN", "ORG", "NICKNAME", "TEL", "EMAIL", "ADR", "BDAY", "NOTE", "X-ANDROID-CUSTOM"),
    *_KINDS,
    *OWN_PROPERTIES.values(),
}
_BEGIN = re.compile(r"^\ufeff?BEGIN: ?VCARD[ \t]*$", re.IGNORECASE | re.MULTILINE)
_BETWEEN_NAMES = re.compile(r"(?<!\\),(?! )")  # two given names are a list: Aino,Maria
_END = re.compile(r"^END: ?VCARD", re.IGNORECASE | re.MULTILINE)


def is_vcard(text: str) -> bool:
    return bool(re.match(r"\s*(?:```\w*\s*)?BEGIN: ?VCARD", text, re.IGNORECASE))


def from_cards(text: str, most: int) -> tuple[Table[Field], list[Problem]]:
    text = re.sub(r"\r*+\n|\r++", "\n", text).lstrip()
    cards = _BEGIN.split(re.sub(r"(?im)^(END:VCARD)(?=\ufeff?BEGIN)", r"\1\n", text), most + 1)[1:]
    if len(cards) > most:
        raise TooManyRowsError(most)
    fields, rows, problems = list(Field), [], []
    for number, card in enumerate(cards, 1):
        body, *after = _END.split(card, 1)
        lines, is_whole = read_lines(body, _READ)
        values, place = _values(lines), Place(0, number)
        if name := _name_of_group_or_company(lines, values):
            message = _("“%(name)s” is a group or a company, so it was left out.") % {"name": masked([name])[0][:60]}
            problems.append(Problem(place, message, is_card=True))
            continue
        rows.append(TableRow(place, masked([tidy(values[field]) if field in values else "" for field in fields])))
        if not (after and is_whole):
            message = _("The card is damaged or cut short. Check this person’s details.")
            problems.append(Problem(place, message, is_card=True))
    table, secrets = censored(Table([Column("", "", field) for field in fields], rows), are_cards=True)
    return table, secrets + problems


def _name_of_group_or_company(lines: dict[str, list[Line]], values: dict[Field, str]) -> str:
    """Blank for a person, who may well have an employer."""
    name = tidy(values[Field.NAME] or f"{values[Field.GIVEN_NAME]} {values[Field.FAMILY_NAME]}")
    company = tidy(parts_of(lines["ORG"][0].value, ";", 1)[0]) if lines["ORG"] else ""
    if any(line.value.strip().lower() in _NO_PERSON for kind in _KINDS for line in lines[kind]):
        return company or name or "?"
    has_both_names = values[Field.GIVEN_NAME].strip() and values[Field.FAMILY_NAME].strip()
    is_company = _COMPANY_FORM.search(name) or (name in ("", company) and not has_both_names)
    return name or company if is_company and not values[Field.PUBLIC_ID] else ""


def _values(lines: dict[str, list[Line]]) -> dict[Field, str]:
    def first(name: str) -> str:
        return lines[name][0].value if lines[name] else ""

    family, given, *_others = parts_of(_BETWEEN_NAMES.sub(" ", first("N")), ";", 2)
    phones = [line for line in lines["TEL"] if not line.marks & {"FAX", "PAGER"}]
    on_android = [line.value.partition("/nickname;")[2].split(";")[0] for line in lines["X-ANDROID-CUSTOM"]]
    values = {field: unescaped(first(name)) for field, name in OWN_PROPERTIES.items()}
    return values | {
        Field.GIVEN_NAME: given,
        Field.FAMILY_NAME: family,
        Field.NAME: "" if (given + family).strip() else unescaped(first("FN")),
        Field.TABLE_NAME: parts_of(first("NICKNAME") or "".join(on_android), ",", 1)[0],
        Field.PHONE: "\n".join(parts_of(line.value, ";", 1)[0] for line in _best_first(phones, "CELL")),
        Field.EMAIL: "\n".join(unescaped(line.value) for line in _best_first(lines["EMAIL"], "HOME")),
        Field.BORN: values[Field.BORN] or unescaped(first("BDAY")),
        Field.NOTES: "\n".join(dict.fromkeys(unescaped(line.value) for line in lines["NOTE"])),
        **_address(next((line.value for line in _best_first(lines["ADR"], "HOME") if line.value.strip("; ")), "")),
    }


def _address(value: str) -> dict[Field, str]:
    box, flat, street, city, _region, postcode, country, *_others = parts_of(value, ";", 7)
    street = ", ".join(part for part in (street, flat, box) if part.strip())
    if "\n" in street and not postcode and not city:  # Google puts it all in one part
        return {Field.ADDRESS: street, Field.COUNTRY: country}
    return {Field.STREET: street, Field.POSTCODE: postcode, Field.CITY: city, Field.COUNTRY: country}


def _best_first(lines: list[Line], kind: str) -> list[Line]:
    def rank(line: Line) -> tuple[bool, str, bool]:
        return "PREF" not in line.marks, min(filter(str.isdigit, line.marks), default=""), kind not in line.marks

    return sorted(lines, key=rank)
