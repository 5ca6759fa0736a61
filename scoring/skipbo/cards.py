"""The pack: a card is its number, or `WILD`."""

from scoring.faces import Face
from scoring.text import Text

Card = int

WILD: Card = 0
HIGHEST: Card = 12
CARDS = (*range(1, HIGHEST + 1), WILD)
COPIES = {card: 18 if card == WILD else 12 for card in CARDS}
PACK_SIZE = sum(COPIES.values())

HAND_SIZE = 5
PILES = range(4)  # of both build piles and each player's discard piles


def card_name(card: Card) -> str:
    return "SB" if card == WILD else str(card)


def wild_as(number: int) -> Face:
    return Face(
        "SB", str(number), "wild standing-in", Text(f"a wild card as {number}", f"Skip-Bo-kortti numerona {number}")
    )


FACES = {
    card: Face("SB", "SB", "wild", Text("wild card", "Skip-Bo-kortti"))
    if card == WILD
    else Face(str(card), str(card), ("low", "middle", "high")[(card - 1) // 4], Text(str(card), str(card)))
    for card in CARDS
}
