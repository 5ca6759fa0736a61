"""The commonest moves take one tap: a build pile plays its next card from the hand, a discard pile its top card."""

from collections.abc import Sequence

from scoring.actions import Entry
from scoring.keypad import Prompt, seat_key
from scoring.skipbo.actions import DISCARD_PILES, HAND, STOCK, Build, Discard
from scoring.skipbo.cards import WILD, Card, card_name
from scoring.skipbo.table import SkipBoTable
from scoring.text import Text

Keys = dict[str, Prompt | Entry]

_WHO_STARTS = Text("Who starts?", "Kuka aloittaa?")
_TURN = Text("{player} to play", "Vuorossa {player}")
_FROM_STOCK = Text("From the stock: to which pile?", "Pöytäpinosta: mihin pinoon?")


def keypad(table: SkipBoTable) -> Prompt | None:
    if table.ending:
        return None
    moves = table.next_moves()
    if table.turn is None:
        starts = {seat_key(seat): _turn(seat, [move for move in moves if move.seat == seat]) for seat in table.seats}
        return Prompt(_WHO_STARTS, None, starts, "seats")
    return _turn(table.turn, moves)


def _turn(seat: int, moves: Sequence[Entry]) -> Prompt:
    keys: Keys = {}
    targets: dict[tuple[str, Card], dict[str, Entry]] = {}  # by source and card
    for move in moves:
        if isinstance(action := move.action, Build | Discard):
            target = f"b{action.pile + 1}" if isinstance(action, Build) else DISCARD_PILES[action.pile].code
            targets.setdefault((action.source.code, action.card), {})[target] = move
        else:
            keys["pass"] = move
    from_stock: Keys = {}
    for (source, card), piles in targets.items():
        if source == HAND.code:
            keys[card_name(card)] = _which_pile(seat, card, piles)
            keys |= {pile: move for pile, move in piles.items() if card != WILD and isinstance(move.action, Build)}
        elif source != STOCK.code:
            keys[source] = _only_or_which_pile(seat, card, piles)
        elif card == WILD:
            from_stock[card_name(card)] = _which_pile(seat, card, piles)
        else:
            from_stock |= {**piles, card_name(card): _only_or_which_pile(seat, card, piles)}
    if from_stock:
        keys[STOCK.code] = Prompt(_FROM_STOCK, seat, from_stock, is_halfway=True)
    return Prompt(_TURN, seat, keys)


def _which_pile(seat: int, card: Card, piles: dict[str, Entry]) -> Prompt:
    return Prompt(
        Text(f"{card_name(card)}: to which pile?", f"{card_name(card)}: mihin pinoon?"), seat, piles, is_halfway=True
    )


def _only_or_which_pile(seat: int, card: Card, piles: dict[str, Entry]) -> Prompt | Entry:
    return next(iter(piles.values())) if len(piles) == 1 else _which_pile(seat, card, piles)
