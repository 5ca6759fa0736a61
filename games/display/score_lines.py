"""A result as rows for a page, whether it is stored or only computed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from django.utils.translation import gettext, ngettext

from games.models import Result, Sitting, side_name
from scoring.cardgame import CardGame
from scoring.faces import Face
from scoring.outcome import Figures, Outcome
from scoring.sides import Sides
from scoring.table import Table


@dataclass(frozen=True)
class ScoreLine:
    name: str
    figures: Figures
    has_pantti: bool
    faces: tuple[Face, ...] = ()


@dataclass(frozen=True)
class ScoreLines:
    card_game: CardGame
    by_seat: Sequence[ScoreLine]
    in_pairs: bool = False

    @classmethod
    def computed(cls, card_game: CardGame, names: Sequence[str], outcome: Outcome, *, in_pairs: bool) -> Self:
        lines = [ScoreLine(name, outcome.of_seat(seat), seat == outcome.pantti) for seat, name in enumerate(names)]
        return cls(card_game, lines, in_pairs)

    @classmethod
    def stored(cls, sitting: Sitting, result: Result) -> Self:
        figures = {
            placing.seat: Figures(placing.place, placing.score, placing.cards_left) for placing in result.placings.all()
        }
        lines = [
            ScoreLine(name, figures.get(seat, Figures(None, None, None)), seat == result.token_seat)
            for seat, name in enumerate(sitting.names)
        ]
        return cls(sitting.card_game, lines, sitting.in_pairs)

    def with_cards_left_at(self, table: Table) -> Self:
        lines = [replace(line, faces=tuple(table.faces_left(seat))) for seat, line in enumerate(self.by_seat)]
        return replace(self, by_seat=lines)

    @property
    def outcome(self) -> Outcome:
        """The figures gathered again, as far as the whole table has them."""
        places, scores, left = (
            None if None in column else column for column in zip(*(line.figures for line in self.by_seat), strict=True)
        )
        winners = tuple(seat for seat, line in enumerate(self.by_seat) if line.figures.place == 1)
        pantti = next((seat for seat, line in enumerate(self.by_seat) if line.has_pantti), None)
        return Outcome(None, winners or None, places, scores, left, pantti)

    @property
    def by_side(self) -> Sequence[ScoreLine]:
        """A pair is one line."""
        if not self.in_pairs:
            return self.by_seat
        return [_of_pair(*pair) for pair in Sides(len(self.by_seat), in_pairs=True).grouped(self.by_seat)]

    @property
    def by_place(self) -> list[ScoreLine]:
        return sorted(self.by_side, key=lambda line: line.figures.place or len(self.by_seat))

    @cached_property
    def winners(self) -> list[str]:
        return [line.name for line in self.by_side if line.figures.place == 1]

    @property
    def who_won(self) -> str:
        sentence = ngettext("%(names)s won", "%(names)s shared the win", len(self.winners))
        if self.in_pairs and len(self.winners) == 1:
            sentence = gettext("The pair %(names)s won")
        return sentence % {"names": ", ".join(self.winners)}

    @cached_property
    def others(self) -> list[str]:
        return [line.name for line in self.by_place if line.figures.place != 1]

    @property
    def has_scores(self) -> bool:
        return any(line.figures.score is not None for line in self.by_seat)


def _of_pair(one: ScoreLine, other: ScoreLine) -> ScoreLine:
    left = one.figures.cards_left
    figures = one.figures._replace(cards_left=None if left is None else left + (other.figures.cards_left or 0))
    return ScoreLine(side_name((one.name, other.name)), figures, has_pantti=False)
