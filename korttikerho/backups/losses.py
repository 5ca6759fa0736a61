"""What would be lost if one copy of a club replaced another."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self
from uuid import UUID

from clubs.members.register import ids_of
from clubs.models import Club, JournalEntry
from games.models import Game, Result


class Missing(NamedTuple):
    games: set[UUID]  # new or changed
    people: set[str]


@dataclass(frozen=True)
class Holdings:
    """All by public id."""

    revisions: dict[UUID, int]  # of each game
    results: set[tuple[UUID, datetime]]  # both copies may have changed a game equally often
    people: set[str]
    accounted_for: set[str]  # also those merged into another, or erased

    @classmethod
    def of(cls, club: Club) -> Self:
        ids = [ids_of(member) for member in club.members.registered()]
        erased = JournalEntry.objects.filter(club=club, kind=JournalEntry.Kind.PERSON_ERASED)
        return cls(
            dict(Game.objects.filter(evening__club=club).values_list("public_id", "revision")),
            set(Result.objects.filter(game__evening__club=club).values_list("game__public_id", "created_at")),
            {own[0] for own in ids},
            {one for own in (*ids, *erased.values_list("subjects", flat=True)) for one in own},
        )

    def missing_from(self, other: Self) -> Missing:
        games = {game for game, revision in self.revisions.items() if other.revisions.get(game, -1) < revision}
        games |= {game for game, _made_at in self.results - other.results}
        return Missing(games, self.people - other.accounted_for)
