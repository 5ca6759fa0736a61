"""The register as a file. CSV, XLSX and vCard read back as the same people."""

import io
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields

from django.utils.translation import gettext as _
from vobject.base import backslashEscape, foldOneLine

from clubs.files.dates import PartialDate
from clubs.files.writing import Value, as_csv, as_xlsx
from clubs.lists import statuses
from clubs.lists.cards import OWN_PROPERTIES
from clubs.lists.fields import STORED_FIELDS, Field
from clubs.lists.person import Person
from clubs.lists.phones import can_get_texts, shown
from clubs.lists.statuses import Status

FORMATS = ("csv", "xlsx", "vcf", "json")


def export(people: Iterable[Person], format: str) -> bytes:
    people = list(people)
    match format:
        case "csv":
            return as_csv(_table(people))
        case "xlsx":
            return as_xlsx(_table(people), _("Members"))
        case "vcf":
            return _as_cards(people)
        case "json":
            return (json.dumps([_as_json(person) for person in people], ensure_ascii=False, indent=2) + "\n").encode()
    raise ValueError(f"Unknown format: {format}")


def _table(people: Sequence[Person]) -> Iterator[list[Value]]:
    """Each phone and e-mail address has a column of its own: "Phone", "Phone 2" and so on."""
    counts = {
        Field.PHONE: max((len(person.phones) for person in people), default=0),
        Field.EMAIL: max((len(person.emails) for person in people), default=0),
    }
    columns = [(field, index) for field in STORED_FIELDS for index in range(counts.get(field) or 1)]
    yield [f"{field.label} {index + 1}" if index else str(field.label) for field, index in columns]
    for person in people:
        yield [_cell(person, field, index) for field, index in columns]


def _cell(person: Person, field: Field, index: int) -> Value:
    if field == Field.PHONE:
        return shown(person.phones[index]) if index < len(person.phones) else None
    if field == Field.EMAIL:
        return person.emails[index] if index < len(person.emails) else None
    value = getattr(person, field)
    if isinstance(value, PartialDate):
        return value.as_date() or (str(value) if value.month else value.year)
    return str(Status(value).label if field == Field.STATUS else value) if value else None


def _as_json(person: Person) -> dict[str, object]:
    everything = {field.name: _as_data(getattr(person, field.name)) for field in fields(person)}
    return everything | {
        "phone": next(iter(person.phones), ""),
        "email": next(iter(person.emails), ""),
        "birth_year": person.born.year if person.born else None,
    }


def _as_data(value: object) -> object:
    if isinstance(value, PartialDate):
        return value.isoformat()
    return value if value is None or isinstance(value, tuple) else str(value)


def _as_cards(people: Sequence[Person]) -> bytes:
    file = io.StringIO()
    for person in people:
        for name, *parts in _card(person):
            if any(parts):
                foldOneLine(file, f"{name}:{';'.join(map(backslashEscape, parts))}")
    return file.getvalue().encode()


def _card(person: Person) -> Iterator[tuple[str, ...]]:
    """Version 3, which every phone reads."""
    yield "BEGIN", "VCARD"
    yield "VERSION", "3.0"
    yield "N", person.family_name, person.given_name, "", "", ""
    yield "FN", person.name
    yield "NICKNAME", person.table_name
    # A reader puts mobiles first, so after the preferred number only those that are next anyway are marked.
    in_order = True
    for index, phone in enumerate(person.phones):
        is_mobile = in_order and can_get_texts(phone)
        in_order = is_mobile or not index
        yield f"TEL;TYPE={'CELL' if is_mobile else 'VOICE'}{'' if index else ',PREF'}", phone
    for index, email in enumerate(person.emails):
        yield f"EMAIL;TYPE=INTERNET{'' if index else ',PREF'}", email
    yield "ADR;TYPE=HOME", "", "", person.street, person.city, "", person.postcode, person.country
    if person.born and person.born.day and person.born.year:
        yield "BDAY", person.born.isoformat()
    elif person.born and person.born.day:  # version 3 needs a year, and this is the one that phones take for none
        yield "BDAY;X-APPLE-OMIT-YEAR=1604", f"1604-{person.born.month:02}-{person.born.day:02}"
    yield "NOTE", person.notes
    yield "UID", str(person.public_id or "")
    for field, name in OWN_PROPERTIES.items():
        if field == Field.STATUS:
            yield name, statuses.as_word(person.status)
        elif field != Field.BORN or not (person.born and person.born.day):
            yield name, str(_as_data(getattr(person, field)) or "")
    yield "END", "VCARD"
