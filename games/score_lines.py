"""A result as rows for a page, whether it is stored or only computed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from games.models import Result
from scoring.cardgame import CardGame
from scoring.outcome import Figures, Outcome


@dataclass(frozen=True)
class ScoreLine:
    name: str
    figures: Figures
    has_token: bool


@dataclass(frozen=True)
class ScoreLines:
    card_game: CardGame
    by_seat: Sequence[ScoreLine]

    @classmethod
    def computed(cls, card_game: CardGame, names: Sequence[str], outcome: Outcome) -> Self:
        lines = [ScoreLine(name, outcome.of_seat(seat), seat == outcome.token) for seat, name in enumerate(names)]
        return cls(card_game, lines)

    @classmethod
    def stored(cls, card_game: CardGame, result: Result) -> Self:
        """Reads `placings__seat__member`, so prefetch that for a list."""
        lines = [
            ScoreLine(
                placing.seat.member.name,
                Figures(placing.place, placing.score, placing.cards_left),
                placing.seat.number == result.token_seat,
            )
            for placing in sorted(result.placings.all(), key=lambda placing: placing.seat.number)
        ]
        return cls(card_game, lines)

    @property
    def by_place(self) -> list[ScoreLine]:
        return sorted(self.by_seat, key=lambda line: line.figures.place or len(self.by_seat))

    @property
    def winners(self) -> list[str]:
        return [line.name for line in self.by_seat if line.figures.place == 1]

    @property
    def others(self) -> list[str]:
        return [line.name for line in self.by_place if line.figures.place != 1]

    @property
    def has_scores(self) -> bool:
        return any(line.figures.score is not None for line in self.by_seat)

    @property
    def has_cards_left(self) -> bool:
        return any(line.figures.cards_left is not None for line in self.by_seat)
