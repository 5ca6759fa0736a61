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
    return [Span(member, *register.years_of(member)) for member in club.members.registered().filter(is_guest=False)]


class Membership:
    def __init__(self, spans: list[Span], year: int) -> None:
        self._spans = spans
        self.joined = [span.member for span in spans if span.joined == year]
        self.left = [span.member for span in spans if span.left == year and not span.member.is_current]
        self.deceased = [member for member in self.left if member.status == Member.Status.DECEASED]
        self.at_the_end = sum(span.includes_the_end_of(year) for span in spans)

    @property
    def gone_undated(self) -> list[Member]:
        return [span.member for span in self._spans if not span.member.is_current and not span.left]

    def new_undated(self, seen_before: Set[int]) -> list[Member]:
        return [span.member for span in self._spans if not span.joined and span.member.pk not in seen_before]
