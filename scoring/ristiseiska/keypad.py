"""One tap a card. Each suit has three keys that never move: its seven, its low end and its high end."""

from scoring.actions import Entry
from scoring.keypad import CardPick, Prompt, seat_key
from scoring.ristiseiska.actions import Left, Play
from scoring.ristiseiska.cards import Card, Suit, cards_in, face_of
from scoring.ristiseiska.table import RistiseiskaTable
from scoring.text import Text

_WHO_OPENS = Text("Who opens with ♣7?", "Kuka aloittaa ristiseiskalla?")
_TURN = Text("{player} to play", "Vuorossa {player}")
_EXTRA_PLAY = Text("{player}: an extra card?", "{player}: lisäkortti?")
_LAST_CARD = Text("{player}: tap the one card left", "{player}: paina käteen jäänyt kortti")
_LAST_CARDS = Text("{player}: tap the {count} cards left", "{player}: paina käteen jääneet {count} korttia")


def keypad(table: RistiseiskaTable) -> Prompt | CardPick | None:
    if table.ending:
        return _next_hand_to_count(table)
    if table.turn is None:
        return Prompt(_WHO_OPENS, None, {seat_key(move.seat or 0): move for move in table.next_moves()}, "seats")
    keys: dict[str, Prompt | Entry] = {}
    for move in table.next_moves():
        if move.seat != table.turn:  # an extra play is declined by its own key, so no card is ever the wrong player's
            continue
        if not isinstance(move.action, Play):
            keys["pass"] = move
        else:
            card = move.action.card
            key = pile_key(card.suit, table.layout.pile_of(card))
            keys[key] = _close_or_not(table.turn, card) if table.layout.decides_ace(card) else move
    return Prompt(_EXTRA_PLAY if table.extra_play else _TURN, table.turn, keys)


def pile_key(suit: Suit, pile: str) -> str:
    return f"{suit.letter}-{pile}"


def _close_or_not(seat: int, card: Card) -> Prompt:
    question = Text(f"{{player}} played {card}. Is the pile closed?", f"{{player}} löi {card}. Kaatoiko hän pinon?")
    keys = {"close": Entry(seat, Play(card, close=True)), "leave-open": Entry(seat, Play(card))}
    return Prompt(question, seat, keys, "close")


def _next_hand_to_count(table: RistiseiskaTable) -> CardPick | None:
    """The smallest first, so that the largest is the one that fills itself in."""
    if table.outcome().places:
        return None
    hands = table.hands
    seat = min(filter(hands.unknown, table.seats), key=hands.unknown)
    cards = [face_of(card) for card in cards_in(hands.candidates(seat))]
    question = _LAST_CARD if hands.unknown(seat) == 1 else _LAST_CARDS
    return CardPick(question, seat, hands.unknown(seat), cards, str(Left(cards_in(hands.known[seat]))))
