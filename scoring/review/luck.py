"""Splitting how a player did against the table into the hand dealt and the rest."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from scoring.advice import Appraisal

FEWEST_DEALS = 10  # below this, an average says next to nothing


class Split(NamedTuple):
    """Penalty points saved, against the table's average. The two add up to the whole of that difference."""

    luck: float  # by the hand as dealt
    play: float  # by all that came after: the choices, and how the others' cards happened to lie


class Average(NamedTuple):
    mean: float
    margin: float  # at about 95%

    @property
    def size(self) -> float:
        return abs(self.mean)

    @property
    def is_clear(self) -> bool:
        """Whether chance is unlikely to explain it."""
        return self.size > self.margin


def splits(appraisals: Sequence[Appraisal]) -> list[Split]:
    """Measured within the table, so that it does not matter how well the play-outs play."""
    usual_hand = fmean(appraisal.hand for appraisal in appraisals)
    usual_gain = fmean(appraisal.hand - appraisal.penalty for appraisal in appraisals)
    return [Split(usual_hand - hand, hand - penalty - usual_gain) for hand, penalty, *_ in appraisals]


def average(figures: Sequence[float]) -> Average:
    """Of at least `FEWEST_DEALS`. The factor is close to Student's t from there on."""
    count = len(figures)
    return Average(fmean(figures), (1.96 + 3 / count) * stdev(figures) / sqrt(count))
