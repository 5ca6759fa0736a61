"""The rule of thumb by which everyone plays in a play-out. It looks at the player's own hand alone."""

from collections.abc import Sequence
from functools import cache
from random import Random

from scoring.ristiseiska.cards import SUITS, CardSet, cards_in
from scoring.ristiseiska.layout import FIXED_ACE
from scoring.ristiseiska.review.chains import cards_behind
from scoring.ristiseiska.rules import HouseRules

# A card's urgency, in penalty points.
_FREEING_OWN = 6  # for each own card behind it, on top of that card's value
_FREEING_OTHERS = -3  # for each other card behind it
_SHEDDING = 0.3  # times its own value
_WHIM = 16  # players differ, so up to this much is added at random

_SUIT_CARDS = [suit.cards for suit in SUITS]


class Thumb:
    """Play towards your own costly cards, and hold back what only helps the others.

    The cards behind a card cannot leave the hand before it does, so one order holds for the rest of the deal.
    """

    def __init__(self, rules: HouseRules) -> None:
        self._rules = rules
        self._urgencies = cache(self._weigh)

    def order(self, hand: CardSet, random: Random) -> Sequence[CardSet]:
        """The hand's cards, the most urgent first."""
        chance, urgencies = random.random, self._urgencies
        whims = {card: urgency + chance() for suit in _SUIT_CARDS for card, urgency in urgencies(hand & suit)}
        return sorted(whims, key=whims.__getitem__, reverse=True)

    def _weigh(self, own: CardSet) -> list[tuple[CardSet, float]]:
        """Each of the player's cards in one suit, with its urgency in whims."""
        rules, weighed = self._rules, []
        for card in cards_in(own):
            behind = cards_behind(card, rules.opening, FIXED_ACE.get(rules.ace))
            mine = cards_in(behind & own)
            urgency = _FREEING_OWN * len(mine) + rules.points_of(mine) + _FREEING_OTHERS * (behind & ~own).bit_count()
            weighed.append((card.bit, (urgency + _SHEDDING * rules.value_of(card)) / _WHIM))
        return weighed
