"""What a watcher can tell about the hands without having seen the deal."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self

from scoring.ristiseiska.cards import WHOLE_PACK, Card, CardSet, cards_in


class Hands:
    """Each hand is the cards `known` to be in it, plus a number of `unknown` ones from among its `candidates`.

    A pass is never taken as evidence of what someone lacks, since it may be false.
    """

    def __init__(self, sizes: Sequence[int]) -> None:
        self.sizes = list(sizes)
        self.known: list[CardSet] = [0] * len(sizes)
        self._candidates: list[CardSet] = [WHOLE_PACK] * len(sizes)
        self._in_doubt: CardSet = WHOLE_PACK  # masks `_candidates`, so a sighting need not touch every hand
        self._all_alike = True  # every hand in doubt has the same candidates, so counting tells nothing
        # By giver: cards known to be in the hand before its unseen gifts, and how many of those are unexplained.
        self._at_risk: dict[int, tuple[CardSet, int]] = {}

    def unknown(self, seat: int) -> int:
        return self.sizes[seat] - self.known[seat].bit_count()

    def candidates(self, seat: int) -> CardSet:
        return self._candidates[seat] & self._in_doubt

    def may_hold(self, seat: int, card: Card) -> bool:
        return bool((self.known[seat] | self.candidates(seat)) & card.bit)

    def first_not_held(self, seat: int, cards: Iterable[Card]) -> Card | None:
        """The first card that cannot be in this hand together with those listed before it."""
        trial = self._copy() if self.unknown(seat) else self
        for card in cards:
            if not trial.may_hold(seat, card):
                return card
            trial.see(seat, card)
        return None

    def fewest_unknown_among(self, seat: int, cards: CardSet) -> int:
        """How many of the hand's unknown cards must be among these, for lack of other candidates."""
        return max(0, self.unknown(seat) - (self.candidates(seat) & ~cards).bit_count())

    def see(self, seat: int, card: Card) -> None:
        if not self.known[seat] & card.bit:
            self.known[seat] |= card.bit
            self._in_doubt ^= card.bit
            if not (self._all_alike and self.unknown(seat)):
                self._narrow()
            if self._at_risk:
                self._explain_gifts()

    def remove(self, seat: int, card: Card) -> None:
        self.see(seat, card)
        self.known[seat] ^= card.bit
        self.sizes[seat] -= 1

    def give(self, giver: int, receiver: int, card: Card | None) -> None:
        if card:
            self.remove(giver, card)
            self.known[receiver] |= card.bit
            self.sizes[receiver] += 1
            return
        self.sizes[giver] -= 1
        self.sizes[receiver] += 1
        at_risk, gifts = self._at_risk.get(giver, (0, 0))
        if at_risk := at_risk | self.known[giver]:
            self._at_risk[giver] = at_risk, gifts + 1
        if self._all_alike and not self.known[giver] and self.sizes[giver]:
            self._candidates[receiver] = self._candidates[giver]
            return
        # Any of the giver's cards may now be in either hand.
        self._candidates = [self.candidates(seat) for seat in range(len(self.sizes))]
        self._in_doubt |= self.known[giver]
        self._candidates[giver] |= self.known[giver]
        self._candidates[receiver] |= self._candidates[giver]
        self.known[giver] = 0
        self._narrow()
        self._explain_gifts()

    def _explain_gifts(self) -> None:
        """Once each of a giver's gifts has turned up elsewhere, the other cards never left the hand."""
        for giver in list(self._at_risk):
            cards, gifts = self._at_risk.pop(giver, (0, 0))
            gifts -= (cards & ~self._in_doubt & ~self.known[giver]).bit_count()
            cards &= self._in_doubt
            if cards and gifts > 0:
                self._at_risk[giver] = cards, gifts
                continue
            for card in cards_in(cards):
                if self.may_hold(giver, card):
                    self.see(giver, card)

    def _narrow(self) -> None:
        """Draw every conclusion that counting allows, so that each candidate left is really possible."""
        wanted = [size - known.bit_count() for size, known in zip(self.sizes, self.known, strict=True)]
        candidates = [count and cards & self._in_doubt for cards, count in zip(self._candidates, wanted, strict=True)]
        for taken in _spoken_for(candidates, wanted):
            candidates = [cards & ~taken or cards for cards in candidates]
        once = shared = 0
        for cards in candidates:
            shared |= once & cards
            once |= cards
        for seat, cards in enumerate(candidates):
            self.known[seat] |= cards & ~shared
        self._in_doubt = shared
        self._candidates = [cards & shared for cards in candidates]
        self._all_alike = len(set(self._candidates) - {0}) <= 1

    def _copy(self) -> Self:
        twin = copy(self)
        twin.sizes, twin.known, twin._candidates = self.sizes[:], self.known[:], self._candidates[:]
        twin._at_risk = dict(self._at_risk)
        return twin


def _spoken_for(candidates: Sequence[CardSet], wanted: Sequence[int]) -> list[CardSet]:
    """Sets of cards that some hands need all of between them (Hall's theorem): no other hand has any."""
    alike: dict[CardSet, int] = {}
    for cards, count in zip(candidates, wanted, strict=True):
        if count:
            alike[cards] = alike.get(cards, 0) + count
    unions = [(0, 0)]
    for cards, count in alike.items():
        unions += [(union | cards, total + count) for union, total in unions]
    return [union for union, total in unions[1:-1] if union.bit_count() == total]
