"""Who joined and left in a year, by the days in the register. Nothing is inferred for someone who has none."""

from collections.abc import Set
from typing import NamedTuple

from clubs.members import register
from clubs.models import Club, Member


class Span(NamedTuple):
    member: Member
    joined: int | None
    left: int | None

    def includes_the_end_of(self, year: int) -> bool:
        return (self.joined or 0) <= year and (self.member.is_current or (self.left or 0) > year)


def spans_of(club: Club) -> list[Span]:
    """Of everyone who has been a member."""
    people = ((member, register.person_of(member)) for member in club.members.registered().filter(is_guest=False))
    return [
        Span(member, own.joined.year if own.joined else None, own.left.year if own.left else None)
        for member, own in people
    ]


class Membership:
    def __init__(self, spans: list[Span], year: int) -> None:
        self._spans = spans
        self.joined = [own.member for own in spans if own.joined == year]
        self.left = [own.member for own in spans if own.left == year]
        self.deceased = [member for member in self.left if member.status == Member.Status.DECEASED]
        self.at_the_end = sum(own.includes_the_end_of(year) for own in spans)

    @property
    def gone_undated(self) -> list[Member]:
        return [own.member for own in self._spans if not own.member.is_current and not own.left]

    def new_undated(self, seen_before: Set[int]) -> list[Member]:
        return [own.member for own in self._spans if not own.joined and own.member.pk not in seen_before]
