"""A bot that follows the advice, against the demo's bot in the same seat and on the same deals."""

from random import Random

from scoring import replay
from scoring.actions import Action, Entry
from scoring.registry import GAMES
from scoring.review.luck import Average, average
from scoring.ristiseiska.bot import play_face_up
from scoring.ristiseiska.review.adviser import RistiseiskaAdviser


def points_saved(players: int, deals: int, samples: int) -> Average:
    """In a deal, by advice that rests on this many samples a choice."""
    setup = GAMES["ristiseiska"].setup(players)

    def follow_advice(entries: list[Entry]) -> Action:
        return RistiseiskaAdviser(setup, entries).advise(samples)[0].action

    def penalty(entries: list[Entry]) -> int:
        return replay(setup, entries).table.outcome().of_seat(0).score or 0

    saved = [
        penalty(play_face_up(setup, Random(deal)))
        - penalty(play_face_up(setup, Random(deal), first_seat=follow_advice))
        for deal in range(deals)
    ]
    return average(saved)
