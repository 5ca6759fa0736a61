"""One person on several sheets, or in several lists of one sheet."""

from dataclasses import fields, replace
from typing import Any

from django.utils.translation import gettext as _

from clubs.files.tables.table import Place
from clubs.lists.person import Person
from clubs.lists.problems import Problem
from clubs.names import caseless

_DETAILS = [field.name for field in fields(Person) if field.name not in ("given_name", "family_name")]


def joined(people: list[tuple[Place, Person]]) -> tuple[list[tuple[Place, Person]], list[Problem]]:
    """Rows of one name in different lists are one person, unless some detail differs."""
    kept: dict[Place, Person] = {}
    firsts: dict[str, Place] = {}
    problems = []
    for place, person in people:
        first = firsts.setdefault(caseless(person.name), place)
        if first.part != place.part and (both := _together(kept[first], person)):
            kept[first] = both
            problems.append(Problem(place, _("The same as row %(row)s, so it is taken once.") % {"row": first}))
        else:
            kept[place] = person
    return list(kept.items()), problems


def _together(first: Person, second: Person) -> Person | None:
    news: dict[str, Any] = {name: value for name in _DETAILS if (value := getattr(second, name))}
    agree = all(getattr(first, name) in (None, "", (), value) for name, value in news.items())
    return replace(first, **news) if agree else None
