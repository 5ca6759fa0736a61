"""What a player can be seen to do, and how a log spells it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from scoring.actions import Action
from scoring.skipbo.cards import PILES, WILD, Card, card_name
from scoring.text import Text


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    """Where a card comes from. There is one instance of each, in `SOURCES` or `PARTNERS_SOURCES`."""

    code: str
    origin: Text
    pile: int | None = None  # which discard pile
    is_stock: bool = False
    is_partners: bool = False


HAND = Source("hand", Text("from the hand", "kädestä"))
STOCK = Source("stock", Text("from the stock", "pöytäpinosta"), is_stock=True)
DISCARD_PILES = tuple(
    Source(f"d{pile + 1}", Text(f"from discard pile {pile + 1}", f"{pile + 1}. poistopinosta"), pile) for pile in PILES
)
SOURCES = (HAND, STOCK, *DISCARD_PILES)

PARTNERS_STOCK = Source(
    "partner stock", Text("from the partner’s stock", "parin pöytäpinosta"), is_stock=True, is_partners=True
)
PARTNERS_DISCARD_PILES = tuple(
    Source(
        f"partner d{pile + 1}",
        Text(f"from the partner’s discard pile {pile + 1}", f"parin {pile + 1}. poistopinosta"),
        pile,
        is_partners=True,
    )
    for pile in PILES
)
PARTNERS_SOURCES = (PARTNERS_STOCK, *PARTNERS_DISCARD_PILES)


@dataclass(frozen=True, slots=True)
class _CardMove(Action):
    source: Source
    card: Card
    pile: int

    @property
    def needs_partner(self) -> bool:
        return self.source.is_partners


@dataclass(frozen=True, slots=True)
class Build(_CardMove):
    def __str__(self) -> str:
        return f"{self.source.code} {card_name(self.card)} > b{self.pile + 1}"

    def describe(self) -> Text:
        card, origin, pile = card_name(self.card), self.source.origin, self.pile + 1
        return Text(f"{card} {origin.en} → pile {pile}", f"{origin.fi} {card} → {pile}. pino")


@dataclass(frozen=True, slots=True)
class Discard(_CardMove):
    """Legal only from the hand, but a log can say otherwise."""

    def __str__(self) -> str:
        return f"{self.source.code} {card_name(self.card)} > d{self.pile + 1}"

    def describe(self) -> Text:
        card, pile = card_name(self.card), self.pile + 1
        return Text(f"{card} → discard pile {pile}", f"{card} → {pile}. poistopino")


@dataclass(frozen=True, slots=True)
class Shows(Action):
    card: Card

    is_move: ClassVar[bool] = False

    def __str__(self) -> str:
        return f"shows {card_name(self.card)}"

    def describe(self) -> Text:
        return Text(f"turns up {card_name(self.card)}", f"kääntää esiin {card_name(self.card)}")


@dataclass(frozen=True, slots=True)
class Pass(Action):
    def __str__(self) -> str:
        return "pass"

    def describe(self) -> Text:
        return Text("pass, empty-handed", "ohi, käsi tyhjä")


_SOURCE_WORDS = {
    **{source.code: source for source in SOURCES},
    **{f"p{pile + 1}": DISCARD_PILES[pile] for pile in PILES},
    "käsi": HAND,
    "pöytäpino": STOCK,
}
_PARTNERS = dict(zip((STOCK, *DISCARD_PILES), PARTNERS_SOURCES, strict=True))
_CARD = r"(?P<card>1[0-2]|[1-9]|sb|w|\*)"
_SHOWS = re.compile(rf"(?:shows|kääntää) ?{_CARD}")
# A discard pile's number may not run into the card's: "d12" is more likely a slip than "d1 2".
_MOVE = re.compile(
    r"(?P<partner>(?:partner|pari) ?(?!hand|käsi))?"
    rf"(?P<source>hand|käsi|stock|pöytäpino|[dp] ?[1-4](?![0-9])) ?{_CARD}"
    r" ?(?:>|->|→) ?(?P<target>[bkdp]) ?(?P<pile>[1-4])"
)


@lru_cache(maxsize=4096)
def read_action(text: str) -> Action | None:
    text = " ".join(text.casefold().split())
    if move := _MOVE.fullmatch(text):
        kind = Build if move["target"] in "bk" else Discard
        source = _SOURCE_WORDS[move["source"].replace(" ", "")]
        return kind(_PARTNERS[source] if move["partner"] else source, _card(move["card"]), int(move["pile"]) - 1)
    if shows := _SHOWS.fullmatch(text):
        return Shows(_card(shows["card"]))
    return Pass() if text in ("pass", "ohi") else None


def _card(word: str) -> Card:
    return int(word) if word.isdigit() else WILD
