"""Every move ends with a tap on the pile it went to. For the commonest, a hand's card that fits, that tap is all.

A choice with one answer is never skipped: a scorer who taps the pile anyway would log a card that nobody played.
"""

from collections.abc import Sequence

from scoring.actions import Entry
from scoring.keypad import Prompt, seat_key
from scoring.skipbo.actions import DISCARD_PILES, HAND, PARTNERS_STOCK, STOCK, Build, Discard, Source
from scoring.skipbo.cards import WILD, Card, card_name
from scoring.skipbo.table import SkipBoTable
from scoring.text import Text

Keys = dict[str, Prompt | Entry]

_WHO_STARTS = Text("Who starts?", "Kuka aloittaa?")
_TURN = Text("{player} to play", "Vuorossa {player}")
_FROM_STOCK = {
    STOCK: Text("From the stock: to which pile?", "Pöytäpinosta: mihin pinoon?"),
    PARTNERS_STOCK: Text("Partner’s stock: to which pile?", "Parin pinosta: mihin pinoon?"),
}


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
    targets: dict[tuple[Source, Card], dict[str, Entry]] = {}  # by source and card
    for move in moves:
        if isinstance(action := move.action, Build | Discard):
            target = f"b{action.pile + 1}" if isinstance(action, Build) else DISCARD_PILES[action.pile].code
            targets.setdefault((action.source, action.card), {})[target] = move
        else:
            keys["pass"] = move
    from_stocks: dict[Source, Keys] = {}
    for (source, card), piles in targets.items():
        if source is HAND:
            keys[card_name(card)] = _which_pile(seat, card, piles)
            keys |= {pile: move for pile, move in piles.items() if card != WILD and isinstance(move.action, Build)}
        elif not source.is_stock:
            keys[source.code] = _which_pile(seat, card, piles)
        else:
            from_stock = from_stocks.setdefault(source, {})
            from_stock[card_name(card)] = _which_pile(seat, card, piles)
            from_stock |= {} if card == WILD else piles
    for stock, from_stock in from_stocks.items():
        keys[stock.code] = Prompt(_FROM_STOCK[stock], seat, from_stock, is_halfway=True)
    return Prompt(_TURN, seat, keys)


def _which_pile(seat: int, card: Card, piles: dict[str, Entry]) -> Prompt:
    return Prompt(
        Text(f"{card_name(card)}: to which pile?", f"{card_name(card)}: mihin pinoon?"), seat, piles, is_halfway=True
    )
