"""Finding people who are on the list twice, and making them one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clubs import hooks
from clubs.lists.person import Person
from clubs.look_alikes import NameIndex
from clubs.members import consents, register
from clubs.models import Club, ImportedPerson, Member


def look_alikes(club: Club, names: Sequence[str]) -> list[list[Member]]:
    index = index_of(club.members.filter(is_erased=False))
    return [index.alike(name) for name in names]


def likely_pairs(club: Club) -> list[tuple[Member, Member]]:
    """Alike in name, and not known to be two: by their births, or by having sat at one table."""
    members = list(club.members.registered())
    index, born = index_of(members), {member: register.person_of(member).born for member in members}
    pairs = {
        frozenset((one.pk, other.pk)): (one, other)
        for one in members
        for other in index.alike(one.full_name)
        if one != other and not register.dates_differ(born[one], born[other])
    }
    mates = hooks.play.table_mates(set().union(*pairs))
    return [pair for key, pair in pairs.items() if key not in mates]


def merged(kept: Member, duplicate: Member) -> Person:
    """The kept one's details, with the duplicate's where it has none. One who has joined is no longer a guest."""
    own, other = register.person_of(kept), register.person_of(duplicate)
    person = register.overlaid(other, own)
    return replace(
        person,
        given_name=own.given_name or other.given_name,
        family_name=own.family_name or other.family_name,
        phones=tuple(sorted(person.phones, key=lambda phone: phone not in own.phones[:1])),
        emails=tuple(sorted(person.emails, key=lambda email: email not in own.emails[:1])),
        status=other.status
        if own.status == Member.Status.GUEST or other.status == Member.Status.DECEASED
        else own.status,
    )


def merge(kept: Member, duplicate: Member) -> None:
    """In a transaction, and only if they have never sat at one table."""
    person = merged(kept, duplicate)
    hooks.play.hand_over(duplicate, kept)
    consents.hand_over(duplicate, kept)
    ImportedPerson.objects.filter(member=kept, changes__isnull=True).delete()  # undoing must not remove both
    details = register.details_of(kept)
    details.former_names += register.names_of(duplicate)
    details.former_ids += register.ids_of(duplicate)
    kept.is_guest &= duplicate.is_guest
    duplicate.delete()
    register.save(kept, person)


def index_of(members: Iterable[Member]) -> NameIndex[Member]:
    return NameIndex((name, member) for member in members for name in {member.name, member.full_name})
