"""From the points left in each hand to penalties and places."""

from collections.abc import Sequence

from scoring.outcome import Ending, Outcome, places_by
from scoring.ristiseiska.rules import HouseRules


def with_penalties(rules: HouseRules, points: Sequence[int], winner: int | None, pantti: int | None) -> Outcome:
    """`winner` is whoever went out, or None in a stopped game."""
    penalties = list(points)
    if pantti is not None and (pantti != winner or rules.winner_pays_pantti):
        penalties[pantti] += rules.pantti_value
    places = places_by([-1 if seat == winner else penalty for seat, penalty in enumerate(penalties)])
    ending = Ending.STOPPED if winner is None else Ending.PLAYED_OUT
    return Outcome.ranked(ending, places, scores=tuple(penalties), pantti=pantti)
