"""A deal of Ristiseiska in progress."""

from collections.abc import Iterator, Sequence

from scoring import messages as common
from scoring.actions import Action, Entry
from scoring.cardgame import Setup
from scoring.faces import Face
from scoring.findings import Finding, Seats
from scoring.outcome import Ending, Outcome, places_by
from scoring.ristiseiska import messages
from scoring.ristiseiska.actions import Done, Holds, Left, Pass, Play, WholeHand
from scoring.ristiseiska.cards import ACE, SEVEN_OF_CLUBS, CardSet, cards_in, face_of, set_of
from scoring.ristiseiska.false_passes import Passed, Received, Trail, false_passes
from scoring.ristiseiska.hands import Hands
from scoring.ristiseiska.layout import Layout
from scoring.ristiseiska.penalties import with_penalties
from scoring.ristiseiska.rules import HouseRules, dealt_sizes
from scoring.table import Table


class RistiseiskaTable(Table):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.players)
        self.rules = HouseRules.of(setup.rules)
        self.layout = Layout(self.rules)
        self.hands = Hands(dealt_sizes(setup.players, setup.dealer or 0))
        self.extra_play = False  # on offer to the player in turn
        self.out: list[int] = []  # in the order they went out
        self.trails: list[Trail] = [[] for _ in self.seats]
        self._listed: dict[type[WholeHand], dict[int, CardSet]] = {Holds: {}, Left: {}}

    @property
    def cards_left(self) -> Sequence[int]:
        return self.hands.sizes

    def neighbour(self, seat: int, direction: int = 1) -> int:
        """The nearest player still in the game: the next one, or with -1 the previous."""
        sizes = self.hands.sizes
        seat = (seat + direction) % len(sizes)
        while not sizes[seat]:
            seat = (seat + direction) % len(sizes)
        return seat

    def giver_to(self, seat: int) -> int | None:
        """Who hands over a card if this player passes now."""
        if not self.rules.has_gifts or self._has_extra_play(seat):
            return None
        giver = self.neighbour(seat, -1)
        return giver if self.hands.sizes[giver] > 1 or self.rules.gives_last_card else None

    def outcome(self) -> Outcome:
        winner = self.out[0] if self.out else None
        if self.ending and self.rules.plays_for_places:
            # Those who are out count below zero, the first of them lowest.
            order = {seat: index - len(self.out) for index, seat in enumerate(self.out)}
            places = places_by([order.get(seat, size) for seat, size in enumerate(self.hands.sizes)])
            return Outcome.ranked(self.ending, places)
        if self.ending and not any(map(self.hands.unknown, self.seats)):
            points = [self.rules.points_of(cards_in(hand)) for hand in self.hands.known]
            return with_penalties(self.rules, points, winner, self.pantti)
        return Outcome(self.ending, winners=None if winner is None else (winner,))

    def meant_by(self, noted: Action) -> Action:
        if noted == Pass() and self.extra_play:
            return Done()
        if isinstance(noted, Play) and self.layout.can_close(noted.card) and not self.layout.decides_ace(noted.card):
            return Play(noted.card)  # it closes its pile whether that is said or not
        return noted

    def cards_gone(self) -> list[str]:
        return [card.code for card in cards_in(self.layout.played)]

    def disputes(self) -> list[Finding]:
        return false_passes(self.trails, self.hands)

    def faces_left(self, seat: int) -> list[Face]:
        return [] if self.rules.plays_for_places else [face_of(card) for card in cards_in(self.hands.known[seat])]

    def _has_extra_play(self, seat: int) -> bool:
        return self.extra_play and seat == self.turn

    def _fault(self, seat: int, action: Action) -> Finding | None:
        if self.ending and not isinstance(action, Left):
            return common.GAME_OVER(seat)
        if isinstance(action, Play):
            return self._turn_fault(seat, action) or self._play_fault(seat, action)
        if isinstance(action, Pass):
            return self._turn_fault(seat, action) or self._pass_fault(seat, action)
        if isinstance(action, WholeHand):
            return self._listing_time_fault(seat, action) or self._listing_fault(seat, action)
        return None if self._has_extra_play(seat) else messages.NO_EXTRA_PLAY(seat)

    def _turn_fault(self, seat: int, action: Play | Pass) -> Finding | None:
        if self.turn is None:
            opens = isinstance(action, Play) and action.card is SEVEN_OF_CLUBS
            return None if opens else messages.WRONG_OPENING(seat)
        # The next player's move implies that an extra play was declined.
        if seat == self.turn or (self.extra_play and seat == self.neighbour(self.turn)):
            return None
        return common.OUT_OF_TURN(seat, turn=Seats([self.turn]))

    def _play_fault(self, seat: int, play: Play) -> Finding | None:
        card = play.card
        if card.bit & self.layout.played:
            return messages.ALREADY_PLAYED(seat, card=card)
        if not self.hands.may_hold(seat, card):
            return messages.NOT_HELD(seat, card=card)
        if not card.bit & self.layout.fitting:
            missing = self.layout.missing_before(card)
            problem = messages.ACE_UNDECIDED if card.rank == ACE and len(missing) > 1 else messages.DOES_NOT_FIT
            return problem(seat, card=card, missing=missing)
        if play.close and not self.layout.can_close(card):
            return messages.CANNOT_CLOSE(seat, card=card)
        return None

    def _pass_fault(self, seat: int, action: Pass) -> Finding | None:
        card = action.gets
        if not card:
            return None
        if card.bit & self.layout.played:
            return messages.ALREADY_PLAYED(seat, card=card)
        giver = self.giver_to(seat)
        if giver is None:
            return messages.NO_GIFT(seat, card=card)
        if not self.hands.may_hold(giver, card):
            return messages.GIFT_NOT_HELD(seat, card=card, giver=Seats([giver]))
        return None

    def _listing_time_fault(self, seat: int, listing: WholeHand) -> Finding | None:
        if isinstance(listing, Holds) and self.turn is not None:
            return messages.LATE_HOLDS(seat)
        if isinstance(listing, Left) and not self.ending:
            return messages.EARLY_LEFT(seat)
        if seat in self._listed[type(listing)]:
            return messages.HAND_LISTED_TWICE(seat)
        return None

    def _listing_fault(self, seat: int, listing: WholeHand) -> Finding | None:
        listed = sum(self._listed[type(listing)].values())
        for card in listing.cards:
            if card.bit & self.layout.played:
                return messages.ALREADY_PLAYED(seat, card=card)
            if card.bit & listed:
                return messages.CARD_LISTED_TWICE(seat, card=card)
            listed |= card.bit
        if len(listing.cards) != self.hands.sizes[seat]:
            return messages.WRONG_COUNT(seat, listed=len(listing.cards), actual=self.hands.sizes[seat])
        if elsewhere := self.hands.first_not_held(seat, listing.cards):
            return messages.NOT_HELD(seat, card=elsewhere)
        return None

    def _perform(self, seat: int, action: Action) -> None:
        if isinstance(action, Play):
            self._play(seat, action)
        elif isinstance(action, WholeHand):
            self._listed[type(action)][seat] = set_of(action.cards)
            for card in action.cards:
                self.hands.see(seat, card)
        else:
            if isinstance(action, Pass) and not self._has_extra_play(seat):
                self._pass(seat, action)
            self.turn, self.extra_play = self.neighbour(seat), False

    def _play(self, seat: int, play: Play) -> None:
        closed = self.layout.place(play.card, close=play.close)
        self.hands.remove(seat, play.card)
        self.trails[seat].append(play.card)
        self.extra_play = not self._went_out(seat) and closed and self.rules.extra_play
        self.turn = seat if self.extra_play else self.neighbour(seat)

    def _pass(self, seat: int, action: Pass) -> None:
        hands, fitting = self.hands, self.layout.fitting
        one_of = fitting & hands.candidates(seat) if hands.fewest_unknown_among(seat, fitting) else 0
        self.trails[seat].append(Passed(self.steps, self.moves, fitting, fitting & hands.known[seat], one_of))
        if self.rules.has_pantti:
            self.pantti = seat
        elif (giver := self.giver_to(seat)) is not None:
            hands.give(giver, seat, action.gets)
            self.trails[seat].append(Received(action.gets))
            if action.gets:
                self.trails[giver].append(action.gets)
            self._went_out(giver)

    def _went_out(self, seat: int) -> bool:
        if self.hands.sizes[seat]:
            return False
        self.out.append(seat)
        if not self.rules.plays_for_places or len(self.out) == len(self.seats) - 1:
            self.ending = Ending.PLAYED_OUT
        return True

    def _candidates(self) -> Iterator[Entry]:
        for seat in self.seats:
            for card in cards_in(self.layout.fitting):
                yield Entry(seat, Play(card))
                if self.layout.decides_ace(card):
                    yield Entry(seat, Play(card, close=True))
            yield Entry(seat, Done() if self._has_extra_play(seat) else Pass())
