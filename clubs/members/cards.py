"""A member with their details, as the register's pages show them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from django.utils.translation import gettext as _

from clubs.lists import phones
from clubs.lists.describing import describe
from clubs.lists.person import Person
from clubs.members import register
from clubs.models import Member


class Phone(NamedTuple):
    number: str

    def __str__(self) -> str:
        return phones.shown(self.number).replace(" ", "\u00a0")

    @property
    def gets_texts(self) -> bool:
        return phones.can_get_texts(self.number)


class Email(NamedTuple):
    address: str

    def __str__(self) -> str:
        return self.address

    @property
    def quoted(self) -> str:
        """For a mailto link, in which a ? or & of the address would start a header."""
        return quote(self.address, safe="@")


@dataclass(frozen=True)
class Card:
    member: Member

    @cached_property
    def person(self) -> Person:
        return register.person_of(self.member)

    @cached_property
    def phones(self) -> list[Phone]:
        return [Phone(number) for number in self.person.phones]

    @property
    def emails(self) -> list[Email]:
        return [Email(address) for address in self.person.emails]

    @cached_property
    def mobile(self) -> Phone | None:
        return next((phone for phone in self.phones if phone.gets_texts), None)

    @property
    def own_facts(self) -> list[tuple[str, str]]:
        """For the member: no organiser's notes."""
        return self._facts(replace(self.person, notes=""))

    @property
    def facts(self) -> list[tuple[str, str]]:
        """For an organiser, who has the phones and e-mail addresses as links if there is anyone to reach."""
        return self._facts(replace(self.person, phones=(), emails=()) if self.member.is_current else self.person)

    def _facts(self, person: Person) -> list[tuple[str, str]]:
        whole = {_("Name"): self.member.full_name, _("Address"): "\n".join(self.address)}
        parts: dict[str, Any] = dict.fromkeys(
            ("given_name", "family_name", "street", "postcode", "city", "country"), ""
        )
        return [(label, text) for label, text in whole.items() if text] + list(
            describe(replace(person, **parts), separator="\n").items()
        )

    @property
    def address(self) -> list[str]:
        person = self.person
        return list(filter(None, [person.street, f"{person.postcode} {person.city}".strip(), person.country]))


def cards_of(members: Iterable[Member]) -> list[Card]:
    return [Card(member) for member in members]
