"""What the register remembers of changes to a member, so that an old list cannot reverse them.

`Details.edited` names the details that someone has changed by hand. `Details.replaced` has a stamp of each value that
a member no longer has. A list has no date, so these are all that there is to go by.
"""

from collections.abc import Iterable
from dataclasses import fields
from hashlib import sha256

from clubs.lists.fields import DATE_FIELDS
from clubs.lists.person import Person
from clubs.models import Details

_FIELDS = tuple(field.name for field in fields(Person) if field.name != "public_id")
NAME = ("given_name", "family_name")


def stamp(text: str) -> str:
    """One of only 65,536: enough to know a text again, and far too few to tell what it was."""
    return sha256(text.encode()).hexdigest()[:4]


def stamps(person: Person, names: Iterable[str] = _FIELDS) -> set[str]:
    values = {name: getattr(person, name) for name in names}
    return {
        f"{name} {stamp(str(single).casefold())}"
        for name, value in values.items()
        for single in (value if name in ("phones", "emails") else [value])
        if single
    }


def differing(one: Person, other: Person) -> list[str]:
    return [name for name in _FIELDS if getattr(one, name) != getattr(other, name)]


def edited(details: Details, person: Person) -> set[str]:
    """With no record, anything known may have been edited. Not the name, whose earlier forms were always kept."""
    if details.edited is not None:
        return set(details.edited)
    return {name for name in _FIELDS if name not in NAME and (getattr(person, name) or details.self_edited_on)}


def once_had(details: Details, listed: Person) -> set[str]:
    """The details in which a row has a value that the member has had, but has no more."""
    return {known.split()[0] for known in stamps(listed).intersection(details.replaced)} if details.replaced else set()


def note(details: Details, before: Person, after: Person, *, by_list: bool) -> None:
    """A date stays edited, since a list may complete one unasked."""
    changed, by_hand = set(differing(before, after)), edited(details, before)
    details.edited = sorted(by_hand - changed.difference(DATE_FIELDS) if by_list else by_hand | changed)
    details.replaced = sorted({*details.replaced, *stamps(before, changed)} - stamps(after))


def hand_over(duplicate: Details, its_person: Person, kept: Details, own_person: Person) -> None:
    """Before a merge is saved. What only the duplicate had, and the merge leaves out, counts as replaced."""
    kept.edited = sorted(edited(kept, own_person) | edited(duplicate, its_person))
    kept.replaced = sorted({*kept.replaced, *duplicate.replaced, *stamps(its_person)})
