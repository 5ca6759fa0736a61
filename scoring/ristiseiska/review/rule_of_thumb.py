"""The rule of thumb by which everyone plays in a play-out. It looks at the player's own hand alone."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from scoring.ristiseiska.cards import SUITS, CardSet, cards_in
from scoring.ristiseiska.layout import FIXED_ACE
from scoring.ristiseiska.review.chains import cards_behind
from scoring.ristiseiska.rules import HouseRules


class _Style(NamedTuple):
    """What each of these adds to a card's urgency. A whim adds up to 1 more."""

    own_card_behind: float
    own_point_behind: float
    other_card_behind: float
    own_point: float


# Advice against one kind of player is poor against another, so each is at random a point counter or a blocker.
_STYLES = (_Style(0.375, 0.0625, -0.1875, 0.02), _Style(0.75, 0.025, -0.75, 0.0125))
_SUIT_CARDS = [suit.cards for suit in SUITS]


class RuleOfThumb:
    """Play towards your own costly cards, and hold back what only helps the others.

    The cards behind a card cannot leave the hand before it does, so one order holds for the rest of the deal.
    """

    def __init__(self, rules: HouseRules) -> None:
        self._rules = rules
        self._urgencies, self._by_style = cache(self._weigh), cache(self._add_up)

    def order(self, hand: CardSet, random: Random) -> Sequence[CardSet]:
        """The hand's cards, the most urgent first."""
        chance, urgencies = random.random, self._urgencies
        style = int(chance() * len(_STYLES))
        whims = {card: by_style[style] + chance() for suit in _SUIT_CARDS for card, by_style in urgencies(hand & suit)}
        return sorted(whims, key=whims.__getitem__, reverse=True)

    def _weigh(self, in_suit: CardSet) -> list[tuple[CardSet, tuple[float, ...]]]:
        """Each of the player's cards in one suit, with its urgency in each style."""
        rules, weighed = self._rules, []
        for card in cards_in(in_suit):
            behind = cards_behind(card, rules.opening, FIXED_ACE.get(rules.ace))
            urgencies = self._by_style(behind & in_suit, (behind & ~in_suit).bit_count(), rules.value_of(card))
            weighed.append((card.bit, urgencies))
        return weighed

    def _add_up(self, own_behind: CardSet, others_behind: int, value: int) -> tuple[float, ...]:
        facts = (own_behind.bit_count(), self._rules.points_of(cards_in(own_behind)), others_behind, value)
        return tuple(sum(weight * fact for weight, fact in zip(style, facts, strict=True)) for style in _STYLES)
