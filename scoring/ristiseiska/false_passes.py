"""Proving that a pass was made with a playable card in hand, from what that hand showed afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scoring.findings import Finding
from scoring.ristiseiska import messages
from scoring.ristiseiska.cards import Card, CardSet, cards_in, set_of
from scoring.ristiseiska.hands import Hands


class Passed(NamedTuple):
    step: int
    move: int
    fitting: CardSet
    known: CardSet  # fitting cards known to be in the hand at the time
    one_of: CardSet  # fitting cards of which counting alone put at least one there


class Received(NamedTuple):
    card: Card | None  # None if nobody saw it


# What happened to one hand, in order. A bare card left it in plain sight.
Trail = list[Passed | Received | Card]


def false_passes(trails: Sequence[Trail], hands: Hands) -> list[Finding]:
    found = (finding for seat, trail in enumerate(trails) for finding in _in_one_hand(seat, trail, hands))
    return sorted(found, key=lambda finding: finding.step or 0)


def _in_one_hand(seat: int, trail: Trail, hands: Hands) -> Iterator[Finding]:
    """Walk back from the end. A card that turned up later was there at the pass, unless a gift explains it."""
    gifts = 0  # unseen ones, from here to the end
    turned_up = dict.fromkeys(cards_in(hands.known[seat]), 0)  # each with the count of gifts after it first did
    accounted_for: CardSet = 0
    for event in reversed(trail):
        if isinstance(event, Card):
            turned_up[event] = gifts
            accounted_for |= event.bit
        elif isinstance(event, Passed):
            excuses = {card: gifts - later for card, later in turned_up.items() if card.bit & event.fitting}
            suspects = event.fitting & ~accounted_for & hands.candidates(seat)
            too_many = len(excuses) + hands.fewest_unknown_among(seat, suspects) > gifts
            if finding := _accusation(seat, event, excuses, set_of(excuses) | suspects if too_many else 0):
                yield replace(finding, step=event.step)
        elif event.card:
            turned_up.pop(event.card, None)
            accounted_for |= event.card.bit
        else:
            gifts += 1


def _accusation(seat: int, passed: Passed, excuses: dict[Card, int], one_of_by_the_end: CardSet) -> Finding | None:
    """`excuses` has, for each fitting card that turned up, the unseen gifts between the pass and then."""
    if held := passed.known | set_of(card for card, gifts in excuses.items() if not gifts):
        return messages.FALSE_PASS(seat, move=passed.move, cards=cards_in(held))
    if one_of := _more_than_gifts_explain(excuses) or passed.one_of or one_of_by_the_end:
        return messages.FALSE_PASS_ONE_OF(seat, move=passed.move, cards=cards_in(one_of))
    return None


def _more_than_gifts_explain(excuses: dict[Card, int]) -> CardSet:
    in_order = sorted(excuses, key=excuses.__getitem__)
    for count, card in enumerate(in_order, start=1):
        if count > excuses[card]:
            return set_of(in_order[:count])
    return 0
