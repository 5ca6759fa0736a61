"""Bots that deal real cards and play them out, for demos, tests and benchmarks."""

from collections.abc import Callable
from random import Random

from scoring.actions import Action, Entry
from scoring.cardgame import Setup
from scoring.ristiseiska.actions import Done, Holds, Left, Pass, Play
from scoring.ristiseiska.cards import PACK, SEVEN_OF_CLUBS, CardSet, cards_in, set_of
from scoring.ristiseiska.table import RistiseiskaTable

_DECLINES_EXTRA_PLAY = 0.1


def play_face_up(
    setup: Setup, random: Random, *, slips: float = 0.0, first_seat: Callable[[list[Entry]], Action] | None = None
) -> list[Entry]:
    """A whole deal with every card logged.

    `slips` is the chance of overlooking a playable card. `first_seat` makes that seat's choices in place of a bot.
    """
    table = RistiseiskaTable(setup)
    entries: list[Entry] = []

    def log(seat: int, action: Action) -> None:
        entries.append(Entry(seat, action))
        table.play(entries[-1])

    pack = iter(random.sample(PACK, len(PACK)))
    for seat in table.seats:
        log(seat, Holds(cards_in(set_of(next(pack) for _ in range(table.cards_left[seat])))))
    hands = table.hands.known
    log(next(seat for seat in table.seats if hands[seat] & SEVEN_OF_CLUBS.bit), Play(SEVEN_OF_CLUBS))
    while not table.ending and table.turn is not None:
        if first_seat and table.turn == 0 and hands[0] & table.layout.fitting:
            log(0, first_seat(entries))
            continue
        overlooked = random.random() < (_DECLINES_EXTRA_PLAY if table.extra_play else slips)
        playable = 0 if overlooked else hands[table.turn] & table.layout.fitting
        log(table.turn, _choose(table, table.turn, playable, random))
    for seat in table.seats:
        if hands[seat]:
            log(seat, Left(cards_in(hands[seat])))
    return entries


def as_watched(entries: list[Entry]) -> list[Entry]:
    """The same deal without what a watcher would not see: the hands dealt and the cards given."""
    return [
        Entry(seat, Pass() if isinstance(action, Pass) else action)
        for seat, action in entries
        if not isinstance(action, Holds)
    ]


def _choose(table: RistiseiskaTable, seat: int, playable: CardSet, random: Random) -> Action:
    if playable:
        card = random.choice(cards_in(playable))
        return Play(card, close=table.layout.decides_ace(card) and random.choice((True, False)))
    if table.extra_play:
        return Done()
    giver = table.giver_to(seat)
    return Pass(None if giver is None else random.choice(cards_in(table.hands.known[giver])))
