"""The 52 cards, and sets of them as bits of an integer."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from scoring.faces import Face
from scoring.text import Text

ACE, TWO, SEVEN, KING = 1, 2, 7, 13
RANKS = range(ACE, KING + 1)
_RANK_NAMES = {1: "A", 11: "J", 12: "Q", 13: "K"}
_SPOKEN_RANKS = {
    1: Text("ace", "ässä"),
    11: Text("jack", "jätkä"),
    12: Text("queen", "rouva"),
    13: Text("king", "kuningas"),
}

CardSet = int


@dataclass(frozen=True, slots=True, eq=False)
class Suit:
    index: int
    letter: str
    symbol: str
    name: Text

    @property
    def cards(self) -> CardSet:
        return ((1 << len(RANKS)) - 1) << self.index * len(RANKS)


SUITS = (
    Suit(0, "C", "♣", Text("clubs", "risti")),
    Suit(1, "D", "♦", Text("diamonds", "ruutu")),
    Suit(2, "H", "♥", Text("hearts", "hertta")),
    Suit(3, "S", "♠", Text("spades", "pata")),
)


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """There is one instance of each, in `PACK`."""

    suit: Suit = field(repr=False)
    rank: int
    bit: CardSet

    @property
    def rank_name(self) -> str:
        return _RANK_NAMES.get(self.rank, str(self.rank))

    @property
    def code(self) -> str:
        return self.suit.letter + self.rank_name

    def __str__(self) -> str:
        return self.suit.symbol + self.rank_name

    def __repr__(self) -> str:
        return self.code


PACK = tuple(Card(suit, rank, 1 << (suit.index * len(RANKS) + rank - 1)) for suit in SUITS for rank in RANKS)
WHOLE_PACK: CardSet = (1 << len(PACK)) - 1


def card_of(suit: Suit, rank: int) -> Card:
    return PACK[suit.index * len(RANKS) + rank - 1]


SEVEN_OF_CLUBS = card_of(SUITS[0], SEVEN)


def set_of(cards: Iterable[Card]) -> CardSet:
    bits = 0
    for card in cards:
        bits |= card.bit
    return bits


def cards_in(bits: CardSet) -> tuple[Card, ...]:
    cards = []
    while bits:
        lowest = bits & -bits
        cards.append(PACK[lowest.bit_length() - 1])
        bits ^= lowest
    return tuple(cards)


def face_of(card: Card) -> Face:
    suit, rank = card.suit.name, _SPOKEN_RANKS.get(card.rank, Text(str(card.rank), str(card.rank)))
    return Face(card.code, card.rank_name, f"suit {suit.en}", Text(f"{rank.en} of {suit.en}", f"{suit.fi} {rank.fi}"))


_SPELLINGS = {
    spelling.casefold(): card
    for card in PACK
    for suit in (card.suit.letter, card.suit.symbol, card.suit.name.fi, "♧♢♡♤"[card.suit.index])
    for rank in (card.rank_name, str(card.rank))
    for spelling in (suit + rank, rank + suit)
}


def read_card(word: str) -> Card | None:
    # Phones put an emoji or text selector after a suit symbol.
    return _SPELLINGS.get(word.casefold().replace("\ufe0f", "").replace("\ufe0e", ""))
