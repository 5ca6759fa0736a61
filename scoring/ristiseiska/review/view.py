"""What one player knows in the middle of a deal, and the deals that fit it."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from scoring.ristiseiska.cards import WHOLE_PACK, Card, CardSet, cards_in
from scoring.ristiseiska.false_passes import Passed, Trail
from scoring.ristiseiska.table import RistiseiskaTable

Room = tuple[int, ...]  # how many more cards each seat takes


class View:
    """A player's own hand, the table, and who passed when. It reads no other hand, even one that the table knows."""

    def __init__(self, table: RistiseiskaTable, seat: int) -> None:
        self._seat, self._hand = seat, table.hands.known[seat]
        self._room = tuple(0 if other == seat else size for other, size in enumerate(table.cards_left))
        unseen = WHOLE_PACK & ~table.layout.played & ~self._hand
        passes = sorted(
            (passed.step, other, passed.fitting & unseen)
            for other in table.seats
            if other != seat
            for passed in _believable_passes(table.trails[other])
        )
        self._placer = _believing([(other, cards) for _, other, cards in passes], self._room)
        self._free = [card.bit for card in cards_in(unseen) if card.bit not in self._placer.cards]

    def deal(self, random: Random) -> list[CardSet]:
        """Everyone's hand. Each deal that fits is as likely as any other."""
        hands, room = self._placer.place(self._room, random)
        hands[self._seat] = self._hand
        chance = random.random
        shuffled = sorted(self._free, key=lambda _: chance())
        start = 0
        for seat, count in enumerate(room):
            hands[seat] |= sum(shuffled[start : start + count])
            start += count
        return hands


class _Placer:
    """Places the cards that someone has passed on. They all still fit on the table, so there are at most eight."""

    def __init__(self, passes: Sequence[tuple[int, CardSet]], seats: int) -> None:
        self._lacks = [0] * seats
        passed_on = 0
        for seat, cards in passes:
            self._lacks[seat] |= cards
            passed_on |= cards
        self.cards = [card.bit for card in cards_in(passed_on)]
        self._options = cache(self._list_options)

    def ways(self, room: Room, index: int = 0) -> int:
        """In how many ways the cards from this one on can go into the free places in the hands."""
        return 1 if index == len(self.cards) else sum(ways for ways, _, _ in self._options(room, index))

    def place(self, room: Room, random: Random) -> tuple[list[CardSet], Room]:
        hands = [0] * len(room)
        for index, card in enumerate(self.cards):
            options = self._options(room, index)
            _, seat, room = random.choices(options, [ways for ways, _, _ in options])[0]
            hands[seat] |= card
        return hands, room

    def _list_options(self, room: Room, index: int) -> list[tuple[int, int, Room]]:
        """For each seat that may hold this card: the ways to go on from there, the seat, and the room left."""
        options = []
        for seat, places in enumerate(room):
            if places and not self._lacks[seat] & self.cards[index]:
                left = (*room[:seat], places - 1, *room[seat + 1 :])
                options.append((places * self.ways(left, index + 1), seat, left))
        return options


def _believable_passes(trail: Trail) -> Iterator[Passed]:
    """All but those that the passer has since shown to be false, by playing a card that fitted then."""
    played_since = 0
    for event in reversed(trail):
        if isinstance(event, Card):
            played_since |= event.bit
        elif isinstance(event, Passed) and not event.fitting & played_since:
            yield event


def _believing(passes: Sequence[tuple[int, CardSet]], room: Room) -> _Placer:
    """All the passes; or if no deal fits them all, as one was false, the earliest that can be true together."""
    if (placer := _Placer(passes, len(room))).ways(room):
        return placer
    believed: list[tuple[int, CardSet]] = []
    for passed in dict.fromkeys(passes):
        if _Placer([*believed, passed], len(room)).ways(room):
            believed.append(passed)
    return _Placer(believed, len(room))
