"""The pack: a card is its number, or `WILD`."""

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
