"""Who plays with whom: each alone, or in pairs that sit opposite each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from scoring.outcome import Outcome, places_by_score

Item = TypeVar("Item")


class Sides(NamedTuple):
    """A side is one player or one pair, and has the number of its first seat."""

    players: int
    in_pairs: bool = False

    @property
    def number(self) -> int:
        return self.players // 2 if self.in_pairs else self.players

    @property
    def seats(self) -> list[tuple[int, ...]]:
        return self.grouped(range(self.players))

    def of_seat(self, seat: int) -> int:
        return seat % self.number

    def partner_of(self, seat: int) -> int | None:
        return (seat + self.number) % self.players if self.in_pairs else None

    def grouped(self, by_seat: Sequence[Item]) -> list[tuple[Item, ...]]:
        return [tuple(by_seat[side :: self.number]) for side in range(self.number)]

    def listed(self, by_seat: Sequence[Item]) -> list[Item]:
        """Each followed by their partner."""
        return [item for side in self.grouped(by_seat) for item in side]

    def sums(self, by_seat: Sequence[int]) -> list[int]:
        return [sum(side) for side in self.grouped(by_seat)]

    def shared(self, by_seat: Sequence[Item]) -> tuple[Item, ...]:
        """Once for each side, of a figure that partners have in common."""
        return tuple(by_seat[: self.number])

    def by_seat(self, by_side: Sequence[Item]) -> tuple[Item, ...]:
        return tuple(by_side) * (2 if self.in_pairs else 1)

    def places_by_score(self, scores: Sequence[int], low_score_wins: bool) -> tuple[int, ...]:
        """Both by seat. The second pair is in place 2."""
        return self.by_seat(places_by_score(self.shared(scores), low_score_wins))

    def for_each_seat(self, outcome: Outcome) -> Outcome:
        """From an outcome that has one place and score for each side."""
        won = outcome.winners
        return replace(
            outcome,
            winners=won and tuple(seat for seat in range(self.players) if self.of_seat(seat) in won),
            places=outcome.places and self.by_seat(outcome.places),
            scores=outcome.scores and self.by_seat(outcome.scores),
        )


def seated_opposite(pair_by_pair: Sequence[Item]) -> list[Item]:
    """In seat order, from a list in which each is followed by their partner."""
    return [*pair_by_pair[::2], *pair_by_pair[1::2]]


def with_one_more(seated: Sequence[Item], newcomer: Item) -> list[Item]:
    """Every pair stays a pair. Of an odd number, the one without a partner waits in the middle seat for the next."""
    at = len(seated) if len(seated) % 2 else len(seated) // 2
    return [*seated[:at], newcomer, *seated[at:]]


def with_one_less(seated: Sequence[Item], leaver: Item) -> list[Item]:
    """Likewise. Whoever was waiting gets the leaver's partner."""
    at, middle = seated.index(leaver), len(seated) // 2
    if len(seated) % 2 == 0:
        return [*seated[at + 1 :], *seated[:at]]
    return [seated[middle] if seat == at else player for seat, player in enumerate(seated) if seat != middle]


def pairings(players: Sequence[Item]) -> Iterator[list[Item]]:
    """Every way to pair them, pair by pair."""
    if not players:
        yield []
    for index in range(1, len(players)):
        for rest in pairings([*players[1:index], *players[index + 1 :]]):
            yield [players[0], players[index], *rest]
