"""What each column holds, from its heading and, where that does not tell, from its values."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date

from clubs.files.date_forms import Order
from clubs.files.dates import read_partial_date
from clubs.files.tables.table import Table
from clubs.lists.addresses import split_address
from clubs.lists.fields import NAME_FIELDS, Field
from clubs.lists.phones import read_phone, split_phones
from clubs.lists.split_columns import birthday_in_parts, given_and_family, name_in_two
from clubs.lists.statuses import read_status

_SAMPLE = 50
_NAME = re.compile(r"[^\W\d_][^\d@:]{0,79}")
_STREET = re.compile(r"[^\W\d][^\d@]{2,60} \d{1,3}(?:\D.{0,15})?")
_POSTCODE_AND_TOWN = re.compile(r"\d{5} \D+")
_POSTCODE = re.compile(r"\d{2,4}0|\d{5}")
_ANOTHER_NAME = re.compile(r"^(?:nimi|name|namn)|puoliso|spouse", re.IGNORECASE)
_ADULT = 18


def guess_fields(table: Table[Field], today: date) -> list[Field | None]:
    headings, known = [column.heading for column in table.columns], table.meanings
    samples = [table.values(index)[:_SAMPLE] for index in range(len(known))]
    split = name_in_two(table, samples) | birthday_in_parts(table, samples, today.year - _ADULT)
    fields = [split.get(index, field) for index, field in enumerate(known)]
    outdone = set(_outdone(table))
    for index, values in enumerate(samples):
        if index in split:
            continue
        if fields[index] is None:
            fields[index] = _by_values(values, today) if not any(headings) else _contact_by_values(values, known)
        elif index and fields[index - 1] == Field.NEXT_OF_KIN and _repeats_a_contact(headings, known, index):
            fields[index] = Field.NEXT_OF_KIN
        elif index in outdone:
            fields[index] = None
        elif fields[index] == Field.ADDRESS:
            fields[index] = _part_of_address(table, index, values)
        elif fields[index] == Field.CITY and Field.POSTCODE not in known and _most(values, _POSTCODE_AND_TOWN.match):
            fields[index] = Field.POSTCODE_AND_CITY
    if not any(headings):
        _guess_town(fields, samples)
    if not {Field.NAME, Field.GIVEN_NAME, Field.PUBLIC_ID} & set(fields) and Field.TABLE_NAME in fields:
        fields[fields.index(Field.TABLE_NAME)] = Field.GIVEN_NAME
    if not NAME_FIELDS & set(fields):
        _guess_names(fields, samples)
    return _without_anothers_contacts(fields, headings, samples)


def is_contact(cell: str) -> bool:
    return "@" in cell or _is_phone(cell)


def _without_anothers_contacts(
    fields: list[Field | None], headings: list[str], samples: list[list[str]]
) -> list[Field | None]:
    """A second phone that follows a second, unread, name is that person's."""
    kept = list(fields)
    for index in range(1, len(kept)):
        is_second = fields[index] in (Field.PHONE, Field.EMAIL) and fields[index] in fields[:index]
        is_a_name = _ANOTHER_NAME.search(headings[index - 1]) or _most(samples[index - 1], _is_whole_name)
        if is_second and not kept[index - 1] and (is_a_name or fields[index - 1]):
            kept[index] = None
    return kept


def _is_whole_name(cell: str) -> bool:
    return " " in cell and cell.istitle() and bool(_NAME.fullmatch(cell))


def _outdone(table: Table[Field]) -> Iterator[int]:
    """Of two columns for a name the fuller is read, or both where they never disagree."""
    for field in NAME_FIELDS:
        alike = [index for index, meaning in enumerate(table.meanings) if meaning == field]
        alike.sort(key=lambda index: -len(table.values(index)))
        for index in alike[1:]:
            if any(row.cells[index] and row.cells[alike[0]] not in ("", row.cells[index]) for row in table.rows):
                yield index


def _part_of_address(table: Table[Field], index: int, values: list[str]) -> Field:
    """A "Postiosoite" is the whole address to some, and to others what follows the street or the postcode."""
    others = [field for other, field in enumerate(table.meanings) if other != index]
    follows_a_part = bool({Field.ADDRESS, Field.STREET, Field.POSTCODE} & set(others))
    heading = table.columns[index].above or table.columns[index].heading
    shares_a_heading = index > 0 and heading in (table.columns[index - 1].above, table.columns[index - 1].heading)
    if shares_a_heading and _most(values, _POSTCODE.fullmatch):
        return Field.POSTCODE
    if follows_a_part and Field.CITY not in others and (shares_a_heading or "post" in heading.lower()):
        if _most(values, _NAME.fullmatch):
            return Field.CITY
        if _most(values, lambda cell: _POSTCODE_AND_TOWN.fullmatch(cell) or _NAME.fullmatch(cell)):
            return Field.POSTCODE_AND_CITY
    return Field.STREET if Field.POSTCODE in others and Field.STREET not in others else Field.ADDRESS


def _repeats_a_contact(headings: Sequence[str], known: Sequence[Field | None], index: int) -> bool:
    return known[index] in (Field.PHONE, Field.EMAIL) and headings[index] in headings[:index]


def _by_values(values: list[str], today: date) -> Field | None:
    def is_birth(cell: str) -> bool:
        year = read_partial_date(cell, today, order=Order.DAY_FIRST).year
        return len(cell) > 3 and not re.fullmatch(r"\d{5,}", cell) and (year or 0) <= today.year - _ADULT

    looks: dict[Field, Callable[[str], object]] = {
        Field.EMAIL: lambda cell: "@" in cell,
        Field.BORN: is_birth,
        Field.PHONE: _is_phone,
        Field.POSTCODE_AND_CITY: _POSTCODE_AND_TOWN.fullmatch,
        Field.ADDRESS: lambda cell: split_address(cell).postcode or _STREET.fullmatch(cell),
        Field.STATUS: read_status,
    }
    # Short numbers alone could as well be member numbers.
    if any(len(cell) == 5 for cell in values) and _most(values, _POSTCODE.fullmatch):
        return Field.POSTCODE
    return next((field for field, look in looks.items() if _most(values, look)), None)


def _contact_by_values(values: list[str], known: Sequence[Field | None]) -> Field | None:
    """Under an unknown heading. If a known one has the person's own, these are probably somebody else's."""
    if Field.EMAIL not in known and _most(values, lambda cell: "@" in cell):
        return Field.EMAIL
    if Field.PHONE not in known and _most(values, lambda cell: read_phone(cell).startswith(("+3584", "+35850"))):
        return Field.PHONE
    return None


def _guess_town(fields: list[Field | None], samples: list[list[str]]) -> None:
    for index in range(1, len(fields)):
        is_after_names = any(_most(values, _NAME.fullmatch) for values in samples[:index])
        is_next = fields[index - 1] == Field.POSTCODE and fields[index] is None
        if is_after_names and is_next and _most(samples[index], _NAME.fullmatch):
            fields[index] = Field.CITY


def _guess_names(fields: list[Field | None], samples: list[list[str]]) -> None:
    wordy = [index for index, values in enumerate(samples) if not fields[index] and _most(values, _NAME.fullmatch)]
    if not wordy:
        return
    first, second = wordy[0], wordy[0] + 1
    if second not in wordy or _most(samples[first], lambda cell: " " in cell):
        fields[first] = Field.NAME
        return
    for index, field in given_and_family(first, second, samples).items():
        fields[index] = field


def _is_phone(cell: str) -> bool:
    return _fits(cell, lambda text: any(len(read_phone(part)) > 8 for part in split_phones(text)))


def _most(values: list[str], look: Callable[[str], object]) -> bool:
    return 2 * sum(_fits(cell, look) for cell in values) > len(values)


def _fits(cell: str, look: Callable[[str], object]) -> bool:
    try:
        return bool(look(cell))
    except ValueError:
        return False
