"""What happened in a finished game, from facts alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scoring.findings import Finding
from scoring.text import Text

MOST_SENTENCES = 3


class Statistic(NamedTuple):
    """Something that is counted for each player."""

    key: str
    title: Text


@dataclass(frozen=True)
class Story:
    sentences: Sequence[Finding]  # each with the `step` that it tells of, if it tells of one
    counts: dict[Statistic, Sequence[int]]  # in seat order
    asides: Sequence[Finding] = ()  # more of the same, told only at their own steps


def turns(count: int) -> Text:
    """For how long."""
    return Text("one turn", "yhden vuoron") if count == 1 else Text(f"{count} turns", f"{count} vuoroa")


def times(count: int) -> Text:
    return {1: Text("once", "kerran"), 2: Text("twice", "kahdesti")}.get(
        count, Text(f"{count} times", f"{count} kertaa")
    )


def at_step(step: int, finding: Finding) -> Finding:
    return replace(finding, step=step)
