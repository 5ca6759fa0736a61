"""Panttaaminen: the cards that could have been played and were not, and what waited behind them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from scoring.ristiseiska.actions import Pass, Play
from scoring.ristiseiska.cards import Card, CardSet, cards_in
from scoring.ristiseiska.review.chains import cards_behind
from scoring.ristiseiska.review.hindsight import Hindsight, Moment


@dataclass
class HeldBack:
    seat: int
    card: Card
    first_chance: Moment
    turns: int = 0
    passes: list[Moment] = field(default_factory=list)  # by others, with a card of theirs behind it
    stranded: dict[int, CardSet] = field(default_factory=dict)  # by seat: others' cards left behind it in the end


def cards_held_back(deal: Hindsight) -> list[HeldBack]:
    """In the order of their first chances."""
    opening = deal.end.rules.opening
    false_passes = {finding.step for finding in deal.end.disputes()}
    found: dict[tuple[int, Card], HeldBack] = {}
    for turn in _turns(deal.moments):
        start, seat = turn[0], turn[0].seat
        if isinstance(start.action, Pass) and start.step not in false_passes:
            for held in found.values():
                behind = cards_behind(held.card, opening, start.ace_follows[held.card.suit.index])
                if held.seat != seat and held.card.bit & start.hands[held.seat] and behind & start.hands[seat]:
                    held.passes.append(start)
        played = sum(moment.action.card.bit for moment in turn if isinstance(moment.action, Play))
        for card in cards_in(start.hands[seat] & start.fitting & ~played):
            found.setdefault((seat, card), HeldBack(seat, card, start)).turns += 1
    _share_out_cards_left(deal, list(found.values()))
    return list(found.values())


def _turns(moments: Sequence[Moment]) -> Iterator[Sequence[Moment]]:
    starts = [index for index, moment in enumerate(moments) if not moment.is_extra]
    for start, end in zip(starts, [*starts[1:], len(moments)], strict=False):
        yield moments[start:end]


def _share_out_cards_left(deal: Hindsight, held_back: Sequence[HeldBack]) -> None:
    """A card left in a hand is put down to the last wait on its way, unless that was its holder's own."""
    end = deal.end
    unexplained = end.hands.known[:]
    for held in reversed(held_back):
        behind = cards_behind(held.card, end.rules.opening, end.layout.ace_follows[held.card.suit.index])
        for seat, hand in enumerate(unexplained):
            if seat != held.seat and hand & behind:
                held.stranded[seat] = hand & behind
            unexplained[seat] &= ~(behind | held.card.bit)
