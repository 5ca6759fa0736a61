"""A deal that has ended, move by move, with what its whole log proves of the hands at each."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.actions import Action, Entry
from scoring.cardgame import Setup
from scoring.ristiseiska.actions import Done, Pass, Play
from scoring.ristiseiska.cards import CardSet
from scoring.ristiseiska.table import RistiseiskaTable


class Moment(NamedTuple):
    """A move, and the table just before it."""

    step: int
    move: int
    seat: int
    action: Action
    is_extra: bool  # a further move in the same turn
    declined_by: int | None  # whose extra play this move shows to have been declined
    giver: int | None
    fitting: CardSet
    ace_follows: Sequence[int | None]
    hands: list[CardSet]  # only the cards that were certainly there


class Hindsight(NamedTuple):
    moments: list[Moment]
    end: RistiseiskaTable


def hindsight(setup: Setup, entries: Sequence[Entry]) -> Hindsight:
    table, moments = RistiseiskaTable(setup), []
    for step, entry in enumerate(entries):
        seat, action = entry
        if seat is not None and action.is_move:
            is_extra, layout = table.extra_play and seat == table.turn, table.layout
            action = Done() if is_extra and isinstance(action, Pass) else action
            declined_by = table.turn if table.extra_play and not is_extra else None
            giver = table.giver_to(seat) if isinstance(action, Pass) else None
            seen = (layout.fitting, layout.ace_follows[:], table.hands.known[:])
            moments.append(Moment(step, table.moves + 1, seat, action, is_extra, declined_by, giver, *seen))
        table.play(entry)
    later = table.hands.known
    for moment in reversed(moments):
        for seat, hand in enumerate(_hands_before(moment, later)):
            moment.hands[seat] |= hand
        later = moment.hands
    return Hindsight(moments, table)


def _hands_before(moment: Moment, after: Sequence[CardSet]) -> list[CardSet]:
    hands, action = list(after), moment.action
    if isinstance(action, Play):
        hands[moment.seat] |= action.card.bit
    elif isinstance(action, Pass) and moment.giver is not None:
        if action.gets:
            hands[moment.seat] &= ~action.gets.bit
            hands[moment.giver] |= action.gets.bit
        else:
            hands[moment.seat] = 0  # any of its cards may be the gift
    return hands
