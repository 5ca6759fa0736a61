"""Playing a deal to its end with every hand known, on a few integers and with no checks.

`RistiseiskaTable` stays the one validator: each position comes from it, and a property test holds this to it.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

from scoring.ristiseiska.cards import (
    ACE,
    KING,
    PACK,
    RANKS,
    SEVEN,
    SEVEN_OF_CLUBS,
    SUITS,
    TWO,
    CardSet,
    card_of,
    cards_in,
    set_of,
)
from scoring.ristiseiska.layout import ranks_before
from scoring.ristiseiska.rules import HouseRules
from scoring.ristiseiska.table import RistiseiskaTable

_TWOS, _KINGS, _ACES, _SEVENS = (set_of(card_of(suit, rank) for suit in SUITS) for rank in (TWO, KING, ACE, SEVEN))
_PILE_ENDS = _TWOS | _KINGS | _ACES
_SUIT_OF = {card.bit: card.suit.cards for card in PACK}


class Position(NamedTuple):
    turn: int | None  # None before the first play
    extra_play: bool
    pantti: int | None
    played: CardSet
    fitting: CardSet
    undecided: CardSet  # the twos and kings that would decide their ace
    before_ace: CardSet  # those that their ace follows

    @classmethod
    def of(cls, table: RistiseiskaTable) -> Self:
        layout = table.layout
        undecided = set_of(card for card in cards_in(_TWOS | _KINGS) if layout.decides_ace(card))
        before_ace = set_of(card_of(suit, rank) for suit, rank in zip(SUITS, layout.ace_follows, strict=True) if rank)
        return cls(table.turn, table.extra_play, table.pantti, layout.played, layout.fitting, undecided, before_ace)


def play_out(
    rules: HouseRules, position: Position, dealt: Sequence[CardSet], orders: Sequence[Sequence[CardSet]], seat: int
) -> int:
    """The penalty that `seat` ends with.

    Each player lays the first card in their order that fits, takes every extra play, and closes a pile unless they
    hold its ace.
    """
    first, extra_play, pantti, played, fitting, undecided, before_ace = position
    hands, opened = list(dealt), _opened(rules.opening)
    following = (*range(1, len(hands)), 0)
    turn = first if first is not None else [hand & SEVEN_OF_CLUBS.bit for hand in hands].index(SEVEN_OF_CLUBS.bit)
    hand = min(hands)  # empty if the deal is over already
    while hand:
        card = hands[turn] & fitting
        if not card:
            if not extra_play:
                pantti = turn
            turn, extra_play = following[turn], False
            continue
        if card & (card - 1):  # more than one fits
            for card in orders[turn]:
                if card & fitting:
                    break
        hands[turn] = hand = hands[turn] ^ card
        played |= card
        suit = _SUIT_OF[card]
        if not card & _PILE_ENDS:
            fitting = fitting ^ card | opened[played & suit & ~_PILE_ENDS] & ~played
            turn, extra_play = following[turn], False
            continue
        if card & undecided:
            same_end = _TWOS if card & _TWOS else _KINGS
            settled = undecided if rules.ace == "choice-once" else undecided & suit
            before_ace |= settled & (same_end if hand & suit & _ACES else ~same_end)
            undecided ^= settled
        if card & before_ace:
            fitting ^= card | suit & _ACES
            extra_play = False
        else:
            fitting ^= card
            extra_play = rules.extra_play
        if not extra_play:
            turn = following[turn]
    pays_pantti = pantti == seat and rules.has_pantti and (hands[seat] or rules.winner_pays_pantti)
    return rules.points_of(cards_in(hands[seat])) + (rules.pantti_value if pays_pantti else 0)


@cache
def _opened(opening: str) -> dict[CardSet, CardSet]:
    """What fits in a suit, the ace apart, by which of its threes to queens are on the table."""
    opened = {}
    for suit in SUITS:
        for lowest in range(TWO + 1, SEVEN + 1):
            for highest in range(SEVEN, KING):
                down = set(range(lowest, highest + 1))
                fits = (rank for rank in RANKS if rank not in down and down >= set(ranks_before(rank, opening, None)))
                opened[set_of(card_of(suit, rank) for rank in down)] = set_of(card_of(suit, rank) for rank in fits)
    opened[SEVEN_OF_CLUBS.bit] |= _SEVENS
    return opened
