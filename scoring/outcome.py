"""How a game came out, as far as that is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self


class Ending(StrEnum):
    PLAYED_OUT = "played-out"
    STOPPED = "stopped"


class Figures(NamedTuple):
    place: int | None
    score: int | None
    cards_left: int | None


@dataclass(frozen=True)
class Outcome:
    """Everything is in seat order, and None until it is known for the whole table."""

    ending: Ending | None = None
    winners: tuple[int, ...] | None = None
    places: tuple[int, ...] | None = None
    scores: tuple[int, ...] | None = None
    left: tuple[int, ...] | None = None
    pantti: int | None = None  # the seat left holding the pantti, in a game that has one

    @classmethod
    def ranked(
        cls,
        ending: Ending,
        places: tuple[int, ...],
        *,
        scores: tuple[int, ...] | None = None,
        left: tuple[int, ...] | None = None,
        pantti: int | None = None,
    ) -> Self:
        return cls(ending, seats_with(1, places), places, scores, left, pantti)

    def of_seat(self, seat: int) -> Figures:
        place = self.places[seat] if self.places else 1 if seat in (self.winners or ()) else None
        return Figures(place, self.scores[seat] if self.scores else None, self.left[seat] if self.left else None)


def places_by(figures: Sequence[int]) -> tuple[int, ...]:
    """The lowest figure places first, and equal ones share a place: 1, 2, 2, 4."""
    ordered = sorted(figures)
    return tuple(ordered.index(figure) + 1 for figure in figures)


def places_by_score(scores: Sequence[int], low_score_wins: bool) -> tuple[int, ...]:
    return places_by(scores if low_score_wins else [-score for score in scores])


def seats_with(wanted: int, figures: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, figure in enumerate(figures) if figure == wanted)
