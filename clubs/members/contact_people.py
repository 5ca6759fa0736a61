"""Whom a newcomer may call: those who have agreed to that, for as long as they are in the club."""

from typing import NamedTuple

from clubs.members.cards import Phone
from clubs.models import Club, Consent, Member


class ContactPerson(NamedTuple):
    name: str
    phone: Phone | None


def contact_people(club: Club) -> list[ContactPerson]:
    # As values: a public page gets a member nameless unless they have agreed to be named in its results too.
    rows = club.members.playing().agreeing_to(Consent.Kind.CONTACT_PERSON)
    return [
        ContactPerson(Member(given_name=given, family_name=family).everyday_name, Phone(phones[0]) if phones else None)
        for given, family, phones in rows.values_list("given_name", "family_name", "details__phones")
    ]
