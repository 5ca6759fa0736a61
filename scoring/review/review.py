"""A game that has ended, reviewed: the story at once, and the appraisals when they are asked for."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.advice import Adviser, Appraisal
from scoring.findings import Finding, Problem
from scoring.log.model import Log
from scoring.story import Story
from scoring.verdict import Judgement

# Stored with a review, beside the engine's version. Raise it when a change can give other figures.
REVIEW_VERSION = 1

_UNLUCKY_BY = 10  # penalty points over what the hand brings on average

_NOTHING_TO_IMPROVE = Problem(
    "nothing-to-improve",
    "{player} has nothing to improve: no other choice was clearly better.",
    "{player} pelasi hyvin: mikään muu valinta ei olisi ollut selvästi parempi.",
)
_BAD_LUCK = Problem(
    "nothing-to-improve",
    "{player} has nothing to improve: no other choice was clearly better. The high penalty was bad luck.",
    "{player} pelasi hyvin: mikään muu valinta ei olisi ollut selvästi parempi. Iso sakko oli huonoa tuuria.",
)
_NO_CHOICES = Problem(
    "no-choices",
    "{player} never had a choice: the cards decided.",
    "{player} ei päässyt kertaakaan valitsemaan, vaan kortit ratkaisivat.",
)


@dataclass(frozen=True)
class Review:
    log: Log
    story: Story
    adviser: Adviser | None  # None if this game is not appraised
    why_not: Finding | None  # the reason, in a card game where others are

    def appraisals(self) -> Iterator[Appraisal]:
        """In seat order, each as soon as it is ready."""
        if self.adviser:
            yield from map(self.adviser.appraise, range(self.log.setup.players))

    def remark_on(self, seat: int, appraisal: Appraisal) -> Finding:
        if self.adviser and appraisal.costliest:
            return self.adviser.tell(seat, appraisal.costliest)
        if not appraisal.choices:
            return _NO_CHOICES(seat)
        return _BAD_LUCK(seat) if appraisal.penalty - appraisal.hand >= _UNLUCKY_BY else _NOTHING_TO_IMPROVE(seat)


def can_be_reviewed(judgement: Judgement) -> bool:
    """Whether the log is of a legal game that has ended. No other has an ending in its outcome."""
    return judgement.outcome.ending is not None


def review_of(judgement: Judgement) -> Review | None:
    log = judgement.log
    if not log or not can_be_reviewed(judgement):
        return None
    game = log.setup.game
    adviser = game.adviser(log.setup, log.entries) if game.has_adviser else None
    why_not = adviser.why_not_appraised() if adviser else None
    return Review(log, game.story(log.setup, log.entries), None if why_not else adviser, why_not)
