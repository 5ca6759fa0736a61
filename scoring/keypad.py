"""The taps that enter each legal move, worked out here so that a screen needs to know no rule."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from scoring.actions import Entry
from scoring.faces import Face
from scoring.text import Text


@dataclass(frozen=True)
class Prompt:
    """Each key either completes a move or leads to another prompt."""

    question: Text  # may name {player}
    seat: int | None
    keys: Mapping[str, "Prompt | Entry"]
    panel: str = "table"  # the part of the screen that has these keys
    is_halfway: bool = False  # a card is chosen but not yet placed, and another may be chosen instead

    def ways(self) -> Iterator[tuple[tuple[str, ...], Entry]]:
        """Every run of keys, with the move that it enters."""
        for key, then in self.keys.items():
            if isinstance(then, Prompt):
                yield from (((key, *rest), entry) for rest, entry in then.ways())
            else:
                yield (key,), then

    def keys_for(self, move: Entry) -> tuple[str, ...]:
        return min((keys for keys, entry in self.ways() if entry == move), key=len)


@dataclass(frozen=True)
class CardPick:
    """A hand that the log still lacks. Its action is `stem` followed by the codes of `count` of the `cards`."""

    question: Text  # may name {player} and {count}
    seat: int
    count: int
    cards: Sequence[Face]
    stem: str


def seat_key(seat: int) -> str:
    return f"seat-{seat}"
