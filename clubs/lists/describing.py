from clubs.lists import phones
from clubs.lists.fields import STORED_FIELDS, Field
from clubs.lists.person import Person
from clubs.lists.statuses import Status

_LISTS = {Field.PHONE: "phones", Field.EMAIL: "emails"}
_SHOWN = [field for field in STORED_FIELDS if field != Field.PUBLIC_ID]


def describe(person: Person, separator: str = ", ") -> dict[str, str]:
    """Each detail that is known, in words, under its label."""
    return {str(field.label): text for field in _SHOWN if (text := _in_words(person, field, separator))}


def _in_words(person: Person, field: Field, separator: str) -> str:
    value = getattr(person, _LISTS.get(field, field))
    if field in _LISTS:
        return separator.join(map(phones.shown, value) if field == Field.PHONE else value)
    return str(Status(value).label if field == Field.STATUS else value) if value else ""
