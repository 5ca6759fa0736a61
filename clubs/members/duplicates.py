"""Finding people who are on the list twice, and making them one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clubs import hooks
from clubs.lists.person import Person
from clubs.lists.statuses import NOT_JOINED
from clubs.look_alikes import NameIndex
from clubs.members import consents, history, likeness, register
from clubs.models import Club, ImportedPerson, Member


def look_alikes(club: Club, names: Sequence[str]) -> list[list[Member]]:
    index = index_of(club.members.filter(is_erased=False))
    return [index.alike(name) for name in names]


def likely_pairs(club: Club) -> list[tuple[Member, Member]]:
    """Those who share details, and then those alike only in name. Two who have sat at one table are two."""
    people = {member: register.person_of(member) for member in club.members.registered()}
    by_detail = likeness.DetailIndex((person, member) for member, person in people.items())
    by_name = index_of(people)
    found = [
        (one, other)
        for one, person in people.items()
        for other, its in by_detail.likely(person).items()
        if not likeness.are_generations_apart(person, its)
    ]
    found += [
        (one, other)
        for one, person in people.items()
        for other in by_name.alike(one.full_name)
        if one != other and not register.dates_differ(person.born, people[other].born)
    ]
    pairs = {frozenset((one.pk, other.pk)): (one, other) for one, other in found}
    mates = hooks.play.table_mates(set().union(*pairs))
    return [pair for key, pair in pairs.items() if key not in mates]


def merged(kept: Member, duplicate: Member) -> Person:
    """One who has joined is no longer a guest, and one who comes to the club's evenings is no longer a visitor."""
    person = register.combined(register.person_of(kept), register.person_of(duplicate))
    if kept.status in NOT_JOINED and duplicate.status != Member.Status.VISITOR:
        return replace(person, status=duplicate.status)
    return person


def merge(kept: Member, duplicate: Member) -> None:
    """In a transaction, and only if they have never sat at one table."""
    person = merged(kept, duplicate)
    hooks.play.hand_over(duplicate, kept)
    consents.hand_over(duplicate, kept)
    ImportedPerson.objects.filter(member=kept, changes__isnull=True).delete()  # undoing must not remove both
    details = register.details_of(kept)
    details.former_names += register.names_of(duplicate)
    details.former_ids += register.ids_of(duplicate)
    history.hand_over(register.details_of(duplicate), register.person_of(duplicate), details, register.person_of(kept))
    kept.is_guest &= duplicate.is_guest
    duplicate.delete()
    register.save(kept, person)


def index_of(members: Iterable[Member]) -> NameIndex[Member]:
    return NameIndex((name, member) for member in members for name in {member.name, member.full_name})
