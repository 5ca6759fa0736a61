"""A game of Skip-Bo in progress. Hands and the draw pile are hidden, so they are only counted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from scoring import messages as common
from scoring.actions import Action, Entry
from scoring.cardgame import Setup
from scoring.findings import Finding, Seats
from scoring.outcome import Ending, Outcome
from scoring.skipbo import messages
from scoring.skipbo.actions import HAND, PARTNERS_SOURCES, SOURCES, STOCK, Build, Discard, Pass, Shows, Source
from scoring.skipbo.cards import CARDS, COPIES, HAND_SIZE, HIGHEST, PACK_SIZE, PILES, WILD, Card, card_name
from scoring.skipbo.points import with_points
from scoring.table import Table


@dataclass(slots=True)
class Player:
    stock: int
    stock_top: Card | None = None  # None until the log shows it
    hand: int = 0
    discards: list[list[Card]] = field(default_factory=lambda: [[] for _ in PILES])

    def top(self, source: Source) -> Card | None:
        """The card known to be next from this source."""
        if source.pile is None:
            return self.stock_top if source.is_stock else None
        pile = self.discards[source.pile]
        return pile[-1] if pile else None


class SkipBoTable(Table):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.players)
        stock = int(setup.rules["stock"])
        self.sides = setup.sides
        self.players = [Player(stock) for _ in self.seats]
        self.builds: list[list[Card]] = [[] for _ in PILES]
        self.draw_pile = PACK_SIZE - stock * setup.players
        self.set_aside: list[Card] = []
        self._hidden = dict(COPIES)

    @property
    def cards_left(self) -> Sequence[int]:
        return [player.stock for player in self.players]

    def outcome(self) -> Outcome:
        return with_points(self.sides, self.cards_left, self.ending) if self.ending else Outcome()

    def partner_of(self, seat: int) -> Player | None:
        partner = self.sides.partner_of(seat)
        return None if partner is None else self.players[partner]

    def _owner(self, seat: int, source: Source) -> Player:
        return (source.is_partners and self.partner_of(seat)) or self.players[seat]

    def _has_cards_in_hand(self, seat: int) -> bool:
        # The first hand is drawn only once the first move tells whose it is.
        return self.turn is None or self.players[seat].hand > 0

    def _fault(self, seat: int, action: Action) -> Finding | None:
        if self.ending:
            return common.GAME_OVER(seat)
        if isinstance(action, Shows):
            return self._source_fault(seat, STOCK, action.card) or self._copies_fault(seat, STOCK, action.card)
        if seat != self.turn and self.turn is not None:
            return common.OUT_OF_TURN(seat, turn=Seats([self.turn]))
        if isinstance(action, Build):
            return (
                self._source_fault(seat, action.source, action.card)
                or self._fit_fault(seat, action)
                or self._copies_fault(seat, action.source, action.card)
            )
        if isinstance(action, Discard):
            if action.source is not HAND:
                return messages.BAD_DISCARD(seat, card=card_name(action.card), origin=action.source.origin)
            return self._source_fault(seat, HAND, action.card) or self._copies_fault(seat, HAND, action.card)
        return messages.MUST_DISCARD(seat) if self._has_cards_in_hand(seat) else None

    def _source_fault(self, seat: int, source: Source, card: Card) -> Finding | None:
        if source.is_partners and not self.sides.in_pairs:
            return messages.NO_PARTNER(seat)
        owner = self._owner(seat, source)
        top = owner.top(source)
        if top is None:
            if (source.is_stock and owner.stock) or (source is HAND and self._has_cards_in_hand(seat)):
                return None
            return messages.EMPTY_SOURCE(seat, card=card_name(card), origin=source.origin)
        if top != card:
            return messages.OTHER_ON_TOP(seat, card=card_name(card), origin=source.origin, top=card_name(top))
        return None

    def _fit_fault(self, seat: int, build: Build) -> Finding | None:
        needed = len(self.builds[build.pile]) + 1
        if build.card in (needed, WILD):
            return None
        return messages.DOES_NOT_FIT(seat, card=card_name(build.card), pile=build.pile + 1, needed=needed)

    def _copies_fault(self, seat: int, source: Source, card: Card) -> Finding | None:
        if self._hidden[card] or self._owner(seat, source).top(source) is not None:
            return None
        return messages.TOO_MANY_COPIES(seat, card=card_name(card), copies=COPIES[card])

    def _perform(self, seat: int, action: Action) -> None:
        player = self.players[seat]
        if isinstance(action, Shows):
            self._show(player, action.card)
            return
        if self.turn is None:
            self._begin_turn(seat)
        if isinstance(action, Build):
            self._build(seat, action)
            return
        if isinstance(action, Discard):
            self._take(player, HAND, action.card)
            player.discards[action.pile].append(action.card)
        self._begin_turn((seat + 1) % len(self.players))

    def _show(self, player: Player, card: Card) -> None:
        if player.stock_top is None:
            player.stock_top = card
            self._hidden[card] -= 1

    def _take(self, player: Player, source: Source, card: Card) -> None:
        if source.pile is not None:
            player.discards[source.pile].pop()
        elif source is HAND:
            player.hand -= 1
            self._hidden[card] -= 1
        else:
            self._show(player, card)
            player.stock -= 1
            player.stock_top = None

    def _build(self, seat: int, build: Build) -> None:
        player = self.players[seat]
        self._take(self._owner(seat, build.source), build.source, build.card)
        pile = self.builds[build.pile]
        pile.append(build.card)
        if len(pile) == HIGHEST:
            self.set_aside += pile
            pile.clear()
        if not player.stock and not (self.partner_of(seat) or player).stock:
            self.ending = Ending.PLAYED_OUT
        elif not player.hand:
            self._draw(player)

    def _begin_turn(self, seat: int) -> None:
        self.turn = seat
        self._draw(self.players[seat])

    def _draw(self, player: Player) -> None:
        wanted = HAND_SIZE - player.hand
        if wanted > self.draw_pile:
            self.draw_pile += len(self.set_aside)
            while self.set_aside:
                self._hidden[self.set_aside.pop()] += 1
        drawn = min(wanted, self.draw_pile)
        self.draw_pile -= drawn
        player.hand += drawn

    def _candidates(self) -> Iterator[Entry]:
        for seat in self.seats if self.turn is None else [self.turn]:
            for pile in PILES:
                yield from _moves_onto(seat, pile, len(self.builds[pile]) + 1, self.sides.in_pairs)
            yield Entry(seat, Pass())


@cache
def _moves_onto(seat: int, pile: int, needed: Card, in_pairs: bool) -> tuple[Entry, ...]:
    """Onto the build pile and the discard pile of this number."""
    sources = SOURCES + PARTNERS_SOURCES if in_pairs else SOURCES
    builds = (Build(source, card, pile) for card in (needed, WILD) for source in sources)
    return tuple(Entry(seat, action) for action in (*builds, *(Discard(HAND, card, pile) for card in CARDS)))
