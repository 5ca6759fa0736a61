"""A position's chairs and moves in words, for the table screen and the replay."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.wording import say
from scoring.actions import Entry
from scoring.keypad import seat_key
from scoring.sides import Sides
from scoring.table import Table


@dataclass(frozen=True)
class Chair:
    key: str
    name: str
    cards_left: int
    is_in_turn: bool
    has_pantti: bool
    partner: str  # the name, in pairs


def chairs(table: Table, names: Sequence[str], sides: Sides) -> list[Chair]:
    turn = None if table.ending else table.turn
    partners = ["" if (partner := sides.partner_of(seat)) is None else names[partner] for seat in table.seats]
    return [
        Chair(seat_key(seat), names[seat], cards, seat == turn, seat == table.pantti, partners[seat])
        for seat, cards in enumerate(table.cards_left)
    ]


def in_words(entry: Entry, names: Sequence[str]) -> str:
    told = say(entry.action.describe())
    return told if entry.seat is None else f"{names[entry.seat]}: {told}"
