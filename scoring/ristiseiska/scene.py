"""A position laid out for drawing: each suit as three piles, the way it lies on a real table."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.actions import Action
from scoring.faces import Face
from scoring.findings import Finding
from scoring.ristiseiska.actions import Play
from scoring.ristiseiska.cards import ACE, SEVEN, SUITS, Card, CardSet, Suit, cards_in, face_of, set_of
from scoring.ristiseiska.false_passes import Received
from scoring.ristiseiska.keypad import pile_key
from scoring.ristiseiska.layout import PILES
from scoring.ristiseiska.table import RistiseiskaTable


@dataclass(frozen=True)
class Pile:
    key: str
    top: Face | None
    next: Face | None  # the card that fits here now
    is_closed: bool
    is_latest: bool


@dataclass(frozen=True)
class SuitRow:
    suit: Suit
    low: Pile
    seven: Pile
    high: Pile

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.low, self.seven, self.high


@dataclass(frozen=True)
class Hand:
    cards: Sequence[tuple[Face, bool]]  # each with whether it is marked
    hidden: range


@dataclass(frozen=True)
class Scene:
    rows: Sequence[SuitRow]
    hands: Sequence[Hand]
    marked: Sequence[Face]
    extra_play: bool
    pass_brings_a_card: bool


def scene(table: RistiseiskaTable, end: RistiseiskaTable, latest: Action | None, finding: Finding | None) -> Scene:
    marked = _cards_named(finding)
    hands = []
    for seat in table.seats:
        held = cards_in(table.hands.known[seat] | _held_in_hindsight(table, end, seat))
        hidden = range(table.cards_left[seat] - len(held))
        hands.append(Hand([(face_of(card), bool(card.bit & marked)) for card in held], hidden))
    rows = [SuitRow(suit, *(_pile(table, suit, pile, latest) for pile in PILES)) for suit in SUITS]
    gift = table.turn is not None and not table.ending and table.giver_to(table.turn) is not None
    return Scene(rows, hands, [face_of(card) for card in cards_in(marked)], table.extra_play, gift)


def _pile(table: RistiseiskaTable, suit: Suit, pile: str, latest: Action | None) -> Pile:
    layout = table.layout
    laid, fitting = (
        [card for card in cards_in(cards & suit.cards) if layout.pile_of(card) == pile]
        for cards in (layout.played, layout.fitting)
    )
    top = max(laid, key=lambda card: (card.rank == ACE, abs(card.rank - SEVEN)), default=None)
    return Pile(
        key=pile_key(suit, pile),
        top=face_of(top) if top else None,
        next=face_of(fitting[0]) if fitting else None,
        is_closed=top is not None and layout.can_close(top),
        is_latest=isinstance(latest, Play) and latest.card is top,
    )


def _held_in_hindsight(table: RistiseiskaTable, end: RistiseiskaTable, seat: int) -> CardSet:
    """What the hand showed later, before any unseen gift could have brought it."""
    held = received = 0
    for event in end.trails[seat][len(table.trails[seat]) :]:
        if isinstance(event, Card):
            held |= event.bit & ~received
        elif isinstance(event, Received):
            if not event.card:
                return held
            received |= event.card.bit
    return held | end.hands.known[seat] & ~received


def _cards_named(finding: Finding | None) -> CardSet:
    named = finding and (finding.values.get("cards") or (finding.values.get("card"),))
    return set_of(card for card in named if isinstance(card, Card)) if isinstance(named, tuple) else 0
