"""Bots that deal real cards and play them out, for demos, tests and benchmarks."""

from collections.abc import Iterator
from random import Random

from scoring.actions import STOP, Entry
from scoring.cardgame import Setup
from scoring.skipbo.actions import HAND, PARTNERS_SOURCES, SOURCES, Build, Discard, Pass, Shows, Source
from scoring.skipbo.cards import COPIES, HAND_SIZE, HIGHEST, PILES, WILD, Card


class FaceUpGame:
    """Keeps its own cards and asks the engine nothing, so its games also test the engine's counting."""

    def __init__(self, setup: Setup, random: Random) -> None:
        self._random, self._sides = random, setup.sides
        self.draw_pile = [card for card, copies in COPIES.items() for _ in range(copies)]
        random.shuffle(self.draw_pile)
        sources = SOURCES + PARTNERS_SOURCES if setup.in_pairs else SOURCES
        self._sources = sorted(sources, key=lambda source: not source.is_stock)
        seats = range(setup.players)
        self.stocks = [[self.draw_pile.pop() for _ in range(int(setup.rules["stock"]))] for _ in seats]
        self.hands: list[list[Card]] = [[] for _ in seats]
        self.discards: list[list[list[Card]]] = [[[] for _ in PILES] for _ in seats]
        self.builds: list[list[Card]] = [[] for _ in PILES]
        self.set_aside: list[Card] = []

    def play(self) -> Iterator[Entry]:
        players = len(self.stocks)
        for seat, stock in enumerate(self.stocks):
            yield Entry(seat, Shows(stock[-1]))
        seat, idle_turns = self._random.randrange(players), 0
        while idle_turns < players:
            turn = list(self._turn(seat))
            yield from turn
            if self._has_won(seat):
                return
            idle_turns = idle_turns + 1 if turn == [Entry(seat, Pass())] else 0
            seat = (seat + 1) % players
        yield STOP

    def _turn(self, seat: int) -> Iterator[Entry]:
        hand = self.hands[seat]
        self._draw(hand)
        while build := self._best_build(seat):
            self._lay(seat, build)
            yield Entry(seat, build)
            if self._has_won(seat):
                return
            owner = self._owner(seat, build.source)
            if build.source.is_stock and self.stocks[owner]:
                yield Entry(owner, Shows(self.stocks[owner][-1]))
            if not hand:
                self._draw(hand)
        yield Entry(seat, self._discard(seat) if hand else Pass())

    def _has_won(self, seat: int) -> bool:
        return not any(self.stocks[player] for player in self._sides.seats[self._sides.of_seat(seat)])

    def _owner(self, seat: int, source: Source) -> int:
        partner = self._sides.partner_of(seat)
        return partner if source.is_partners and partner is not None else seat

    def _cards_in(self, seat: int, source: Source) -> list[Card]:
        owner = self._owner(seat, source)
        if source.pile is not None:
            return self.discards[owner][source.pile]
        return self.stocks[owner] if source.is_stock else self.hands[owner]

    def _best_build(self, seat: int) -> Build | None:
        """The stock first; a wild card from elsewhere goes on the pile nearest to the stock's card."""
        needed = [len(pile) + 1 for pile in self.builds]
        offers = [
            (source, card)
            for source in self._sources
            for card in self._cards_in(seat, source)[0 if source is HAND else -1 :]
        ]
        _, stock_top = offers[0]
        for source, card in offers:
            if card in needed:
                return Build(source, card, needed.index(card))
            if card == WILD:
                return Build(source, card, min(PILES, key=lambda pile: (stock_top - needed[pile]) % HIGHEST))
        return None

    def _lay(self, seat: int, build: Build) -> None:
        cards = self._cards_in(seat, build.source)
        cards.pop(cards.index(build.card) if build.source is HAND else -1)
        pile = self.builds[build.pile]
        pile.append(build.card)
        if len(pile) == HIGHEST:
            self.set_aside += pile
            pile.clear()

    def _discard(self, seat: int) -> Discard:
        """The highest card: on its equal or the next one up, else on the shortest pile."""
        card, piles = max(self.hands[seat]), self.discards[seat]
        index = min(PILES, key=lambda index: (piles[index][-1:] not in ([card], [card + 1]), len(piles[index])))
        self.hands[seat].remove(card)
        piles[index].append(card)
        return Discard(HAND, card, index)

    def _draw(self, hand: list[Card]) -> None:
        while len(hand) < HAND_SIZE and (self.draw_pile or self.set_aside):
            if not self.draw_pile:
                self.draw_pile, self.set_aside = self.set_aside, []
                self._random.shuffle(self.draw_pile)
            hand.append(self.draw_pile.pop())
