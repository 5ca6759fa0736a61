"""Whom a league table's rows are of: players, or pairs."""

from collections.abc import Collection
from dataclasses import dataclass
from operator import attrgetter
from uuid import UUID, uuid5

from clubs.long_lists import among
from clubs.models import Member
from games.models import side_name
from scoring.leagues.pairs import players_in


@dataclass(frozen=True)
class Pair:
    """Any two who have played together. It answers what a table asks of a member."""

    pk: int
    members: tuple[Member, ...]

    def __str__(self) -> str:
        return side_name(map(str, self.members))

    @property
    def full_name(self) -> str:
        return side_name(member.full_name for member in self.members)

    @property
    def sort_key(self) -> str:
        return " ".join(member.sort_key for member in self.members)

    @property
    def public_id(self) -> UUID:
        first, second = sorted(member.public_id for member in self.members)
        return uuid5(first, str(second))


Competitor = Member | Pair


def members_of(competitor: Competitor) -> tuple[Member, ...]:
    return competitor.members if isinstance(competitor, Pair) else (competitor,)


def competitors(numbers: Collection[int]) -> list[Competitor]:
    """In alphabetical order. Sorted here, so that where a nameless player stands gives no hint of the name."""
    by_name = attrgetter("sort_key")
    players = {player for number in numbers for player in players_in(number)}
    members = {member.pk: member for member in Member.objects.filter(pk__in=among(players))}
    pairs = [
        Pair(number, tuple(sorted((members[player] for player in two), key=by_name)))
        for number in sorted(numbers)
        if len(two := players_in(number)) > 1 and members.keys() >= set(two)
    ]
    return sorted([*(member for member in members.values() if member.pk in numbers), *pairs], key=by_name)
