"""Luck and skill: what a game's adviser is asked, and what it answers."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from scoring.actions import Action
from scoring.findings import Finding, ScoringError


class CannotAdviseError(ScoringError):
    """The rules or the log leave nothing to judge by."""

    def __str__(self) -> str:
        return f"{self.finding.code}: {self.finding.message()}"


class Advice(NamedTuple):
    action: Action
    penalty: float  # the mean at the end of the deal


class Improvement(NamedTuple):
    """A choice, and a clearly better one."""

    step: int  # index of the entry that shows the choice
    move: int
    played: Action
    better: Action
    cost: float  # in penalty points, on average
    margin: float  # of `cost`, at 95%


class Appraisal(NamedTuple):
    """One player's deal."""

    hand: float  # the penalty that the hand as dealt brings on average
    penalty: int  # what it did bring
    choices: int  # how many times there was more than one thing to do
    costliest: Improvement | None
    play_outs: int  # how many the figures rest on


class Adviser(ABC):
    """Judges one legal log. Whatever it says of a seat rests only on what that seat could know at the time."""

    @abstractmethod
    def advise(self) -> list[Advice]:
        """The choices of the player in turn, best first. Raises `CannotAdviseError`."""

    @abstractmethod
    def why_not_appraised(self) -> Finding | None:
        """What keeps this finished game from being appraised, if anything."""

    @abstractmethod
    def appraise(self, seat: int) -> Appraisal:
        """Slow: it plays out thousands of deals."""

    @abstractmethod
    def tell(self, seat: int, improvement: Improvement) -> Finding: ...
