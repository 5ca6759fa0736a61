"""Between a stored member with their details and the `Person` that files and forms deal in."""

import re
from collections.abc import Iterable
from dataclasses import fields, replace

from django.db.models import Q, QuerySet

from clubs import hooks, names
from clubs.files.dates import PartialDate
from clubs.lists.fields import DATE_FIELDS
from clubs.lists.person import LONGEST, MOST_CONTACTS, Person
from clubs.members import history
from clubs.models import Club, Details, Member
from clubs.models.members import MemberQuerySet

_NAMES = ("given_name", "family_name", "table_name")
_TEXTS = ("municipality", "street", "postcode", "city", "country", "number", "next_of_kin", "notes")
_MOST_WORDS_SEARCHED = 8
_DELETED_AT_A_TIME = 500


def details_of(member: Member) -> Details:
    return getattr(member, "details", None) or Details(member=member)


def names_of(member: Member) -> set[str]:
    return {member.name, member.full_name, *details_of(member).former_names}


def ids_of(member: Member) -> list[str]:
    return [str(member.public_id), *details_of(member).former_ids]


def years_of(member: Member) -> tuple[int | None, int | None]:
    """Of joining and of leaving."""
    details = details_of(member)
    joined, left = _day(details.joined), _day(details.left)
    return joined.year if joined else None, left.year if left else None


def person_of(member: Member) -> Person:
    details = details_of(member)
    born = PartialDate(member.birth_year, details.birth_month, details.birth_day)
    return Person(
        **{name: getattr(member, name) for name in _NAMES},
        **{name: getattr(details, name) for name in _TEXTS},
        phones=tuple(details.phones),
        emails=tuple(details.emails),
        born=born if any(born) else None,
        joined=_day(details.joined),
        left=_day(details.left),
        status=member.status,
        public_id=member.public_id,
    )


def fill(member: Member, person: Person, *, remember_name: bool = True, by_list: bool = False) -> Details:
    """Saves neither."""
    details = details_of(member)
    earlier = {member.full_name, member.name} if member.pk and remember_name else set()
    if member.pk:
        history.note(
            details, person_of(member), replace(person, status=person.status or member.status), by_list=by_list
        )
    for name in _NAMES:
        setattr(member, name, getattr(person, name))
    for name in _TEXTS:
        setattr(details, name, getattr(person, name))
    member.status = person.status or member.status
    member.birth_year, details.birth_month, details.birth_day = person.born or PartialDate()
    details.joined, details.left = (day.isoformat() if day else "" for day in (person.joined, person.left))
    details.phones, details.emails = list(person.phones), list(person.emails)
    details.former_names = sorted({*details.former_names, *earlier} - {member.full_name, member.name})
    numbers = [form for phone in person.phones for form in (phone, phone.replace("+358", "0"))]
    details.search_text = names.folded(
        " ".join([*numbers, _joined_digits(person.number), *person.emails, *details.former_names])
    )
    return details


def save(member: Member, person: Person) -> Member:
    details = fill(member, person)
    member.save()
    details.save()
    return member


def remove_if_unused(members: QuerySet[Member]) -> int:
    """For undoing an import. Returns how many went."""
    unused = set(members.filter(consents=None, link=None).values_list("pk", flat=True))
    unused -= hooks.play.is_needed(unused)
    keys = sorted(unused)
    for start in range(0, len(keys), _DELETED_AT_A_TIME):
        Member.objects.filter(pk__in=keys[start : start + _DELETED_AT_A_TIME]).delete()
    return len(unused)


def overlaid(stored: Person, newer: Person) -> Person:
    """What the newer says replaces the stored, but a blank wipes nothing, and lists and notes only grow."""
    said = {field.name: value for field in fields(Person) if (value := getattr(newer, field.name))}
    said.pop("public_id", None)
    for name in ("phones", "emails"):
        new, old = getattr(newer, name), getattr(stored, name)
        said[name] = old if set(new) <= set(old) else tuple(dict.fromkeys([*new, *old]))[:MOST_CONTACTS]
    said |= {name: _fuller(getattr(stored, name), getattr(newer, name)) for name in DATE_FIELDS}
    if names.tidy(newer.notes) in names.tidy(stored.notes):
        said["notes"] = stored.notes
    elif names.tidy(stored.notes) not in names.tidy(newer.notes):
        said["notes"] = f"{stored.notes}\n{newer.notes}"[: LONGEST["notes"]]
    return replace(stored, **said)


def combined(first: Person, other: Person) -> Person:
    """Two entries of one person: the first one's details, with the other's where it has none."""
    person = overlaid(other, first)
    return replace(
        person,
        phones=tuple(sorted(person.phones, key=lambda phone: phone not in first.phones[:1])),
        emails=tuple(sorted(person.emails, key=lambda email: email not in first.emails[:1])),
        status=other.status if other.status == Member.Status.DECEASED else person.status,
    )


def dates_differ(one: PartialDate | None, other: PartialDate | None) -> bool:
    return any(first and second and first != second for first, second in zip(one or (), other or (), strict=False))


def search(members: MemberQuerySet, typed: str) -> MemberQuerySet:
    """By any parts of the names, a phone number, the member number or an e-mail address."""
    for word in _joined_digits(names.folded(typed)).split()[:_MOST_WORDS_SEARCHED]:
        members = members.filter(Q(search_text__contains=word) | Q(details__search_text__contains=word))
    return members


def by_family_name(members: Iterable[Member]) -> list[Member]:
    return sorted(
        members, key=lambda member: (names.sort_key(member.family_name or member.given_name), member.sort_key)
    )


def current_members(club: Club) -> list[Member]:
    """Those who belong on a list of members: no guest, and nobody who has left or died."""
    return list(club.members.registered().playing().exclude(status=Member.Status.GUEST))


def everyone(club: Club) -> list[Person]:
    """In the order they were added, which for an imported list is its own."""
    return [person_of(member) for member in club.members.registered().order_by("pk")]


def _day(stored: str) -> PartialDate | None:
    return PartialDate.fromisoformat(stored) if stored else None


def _joined_digits(text: str) -> str:
    return re.sub(r"(?<=[0-9])[ -]+(?=[0-9])", "", text)


def _fuller(stored: PartialDate | None, newer: PartialDate | None) -> PartialDate | None:
    if not stored or not newer or dates_differ(stored, newer):
        return newer or stored
    try:
        return PartialDate.checked(*(new or old for new, old in zip(newer, stored, strict=True)))
    except ValueError:  # 29 February, and a year without one
        return newer
