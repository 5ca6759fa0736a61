"""Whether two entries may be one person by their details, though a name or a date of birth differs."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from clubs import names
from clubs.lists.person import Person
from clubs.look_alikes import is_alike, name_key

Owner = TypeVar("Owner", bound=Hashable)

_MOST_SHARING = 4  # more than a household has a care home's street or an office's phone, which tell nothing
_A_GENERATION = 15  # years


class DetailIndex(Generic[Owner]):
    def __init__(self, people: Iterable[tuple[Person, Owner]]) -> None:
        self._having: dict[tuple[str, ...], dict[Owner, Person]] = defaultdict(dict)
        for person, owner in people:
            for key in _keys(person):
                self._having[key].setdefault(owner, person)

    def likely(self, person: Person) -> dict[Owner, Person]:
        sharing = (self._having.get(key, {}) for key in _keys(person))
        found = {owner: sharer for some in sharing if len(some) <= _MOST_SHARING for owner, sharer in some.items()}
        return {
            owner: sharer for owner, sharer in found.items() if sharer is not person and _may_be_one(person, sharer)
        }


def _rare_details(person: Person) -> set[tuple[str, str]]:
    every = [
        ("number", person.number.casefold().lstrip("0")),
        ("street", person.street.casefold().replace(" ", "")),
        ("born", person.born.isoformat() if person.born and all(person.born) else ""),
        *(("phones", phone) for phone in person.phones),
        *(("emails", email) for email in person.emails),
    ]
    return {(kind, value) for kind, value in every if value}


def agreeing(one: Person, other: Person) -> set[str]:
    return {kind for kind, _value in _rare_details(one) & _rare_details(other)}


def conflicting(one: Person, other: Person) -> set[str]:
    first, second = ({kind for kind, _value in _rare_details(person)} for person in (one, other))
    return (first & second) - agreeing(one, other)


def is_certain(one: Person, other: Person) -> bool:
    """The given name counts too, since a couple may share a phone and a family's member number."""
    return {"number", "phones"} <= agreeing(one, other) and share_a_given_name(one, other)


def share_a_given_name(one: Person, other: Person) -> bool:
    first, second = (
        set(names.folded(f"{person.given_name} {person.table_name}").replace("-", " ").split())
        for person in (one, other)
    )
    return bool(first & second) or name_key(one.name) == name_key(other.name)


def are_generations_apart(one: Person, other: Person) -> bool:
    """A parent and a child, and not a slip of the pen: that would leave the day or the member number as it was."""
    if not (one.born and one.born.year and other.born and other.born.year) or "number" in agreeing(one, other):
        return False
    is_same_day = one.born.day and one.born[1:] == other.born[1:]
    return abs(one.born.year - other.born.year) >= _A_GENERATION and not is_same_day


def _keys(person: Person) -> list[tuple[str, ...]]:
    """With the name too, since two of one name in one care home are still worth a question."""
    return [(*detail, name) for detail in sorted(_rare_details(person)) for name in ("", name_key(person.name))]


def _may_be_one(one: Person, other: Person) -> bool:
    """They have some detail in common. So has a couple, and a number alone may only be that of a row."""
    if "number" in (shared := agreeing(one, other)):
        return len(shared) > 1 or share_a_given_name(one, other) or is_alike(one.name, other.name)
    if not share_a_given_name(one, other):
        return False
    against = conflicting(one, other) & {"number", "born"}
    return not against or (len(against) == 1 and is_alike(one.name, other.name))
