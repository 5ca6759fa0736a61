"""The cards on the table, and which ones fit next."""

from functools import cache

from scoring.ristiseiska.cards import (
    ACE,
    KING,
    RANKS,
    SEVEN,
    SEVEN_OF_CLUBS,
    SUITS,
    TWO,
    WHOLE_PACK,
    Card,
    CardSet,
    card_of,
    set_of,
)
from scoring.ristiseiska.rules import HouseRules

_ONE_SUIT: CardSet = (1 << len(RANKS)) - 1
_SEVENS = set_of(card_of(suit, SEVEN) for suit in SUITS)
FIXED_ACE = {"low": TWO, "high": KING}
PILES = ("low", "seven", "high")


def ranks_before(rank: int, opening: str, ace_follows: int | None) -> tuple[int, ...]:
    """The ranks of its suit that must be on the table before this one, nearest first."""
    if rank == ACE:
        # An undecided ace waits for both: whichever comes first settles it.
        return (ace_follows,) if ace_follows else (TWO, KING)
    if rank == SEVEN:
        return ()
    neighbour = rank + 1 if rank < SEVEN else rank - 1
    if (rank, opening) == (8, "strict"):
        return (neighbour, 6)
    if rank in (5, 9) and opening != "free":
        return (neighbour, 8 if rank == 5 else 6)
    return (neighbour,)


@cache
def _fitting_in_suit(played: CardSet, opening: str, ace_follows: int | None) -> CardSet:
    down = {rank for rank in RANKS if played >> (rank - 1) & 1}
    fitting = (rank for rank in RANKS if rank not in down and down.issuperset(ranks_before(rank, opening, ace_follows)))
    return sum(1 << (rank - 1) for rank in fitting)


class Layout:
    def __init__(self, rules: HouseRules) -> None:
        self._rules = rules
        self.played: CardSet = 0
        self.fitting: CardSet = SEVEN_OF_CLUBS.bit
        # For each suit: TWO, KING, or None while that is undecided.
        self.ace_follows: list[int | None] = [FIXED_ACE.get(rules.ace)] * len(SUITS)

    def pile_of(self, card: Card) -> str:
        """Which of its suit's `PILES` a card that fits, or is on the table, belongs to."""
        rank = (self.ace_follows[card.suit.index] or TWO) if card.rank == ACE else card.rank
        return "seven" if rank == SEVEN else "low" if rank < SEVEN else "high"

    def decides_ace(self, card: Card) -> bool:
        return card.rank in (TWO, KING) and self.ace_follows[card.suit.index] is None

    def can_close(self, card: Card) -> bool:
        return card.rank == ACE or (card.rank in (TWO, KING) and self.ace_follows[card.suit.index] != card.rank)

    def missing_before(self, card: Card) -> tuple[Card, ...]:
        ranks = ranks_before(card.rank, self._rules.opening, self.ace_follows[card.suit.index])
        return tuple(needed for rank in ranks if not (needed := card_of(card.suit, rank)).bit & self.played)

    def place(self, card: Card, *, close: bool) -> bool:
        """Lay a card that fits, and tell whether that closed its pile."""
        suit = card.suit.index
        if self.decides_ace(card):
            follows = TWO + KING - card.rank if close else card.rank
            for settled in range(len(SUITS)) if self._rules.ace == "choice-once" else (suit,):
                self.ace_follows[settled] = follows
        if not self.played:
            self.fitting = _SEVENS
        self.played |= card.bit
        shift = suit * len(RANKS)
        in_suit = _fitting_in_suit(self.played >> shift & _ONE_SUIT, self._rules.opening, self.ace_follows[suit])
        self.fitting = self.fitting & (WHOLE_PACK ^ _ONE_SUIT << shift) | in_suit << shift
        return self.can_close(card)
