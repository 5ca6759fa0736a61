"""Worked out from the games and kept only for speed. Any of it may be deleted: it is made again when needed."""

from django.db import models

from clubs.models import Member
from games.models.evenings import Evening
from games.models.games import Game
from scoring import ENGINE_VERSION
from scoring.advice import Appraisal
from scoring.cardgame import CardGame
from scoring.review.appraisal_data import from_data
from scoring.review.review import REVIEW_VERSION


class EveningTotals(models.Model):
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="+", db_index=False)
    recipe = models.CharField(max_length=64)  # the key of the `TotalsSettings` that they were added up by
    revision = models.PositiveIntegerField()  # the evening's, when they were
    tally = models.BinaryField()  # a `Tally` of members' primary keys, or of pairs' numbers
    places = models.JSONField()  # the fields of each contest's `Placed`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "recipe"], name="one_set_of_totals")]

    def __str__(self) -> str:
        return f"Totals of {self.evening}"


class RatedEvening(models.Model):
    """True while this evening and all before it are the same evenings, in the same order and at the same revisions."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="+", db_index=False)
    game_key = models.CharField(max_length=30)
    position = models.PositiveIntegerField()
    revision = models.PositiveIntegerField()
    longest_streak = models.PositiveIntegerField()  # this and the next: the most of anyone's, to find a record by
    highest_score = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "game_key"], name="one_rating_of_an_evening")]

    def __str__(self) -> str:
        return f"Ratings after {self.evening}"


class Rating(models.Model):
    """The fields of a `Form`, and the evening's games that led to it."""

    after = models.ForeignKey(RatedEvening, models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    mean = models.FloatField()
    deviation = models.FloatField()
    streak = models.PositiveIntegerField()
    longest_streak = models.PositiveIntegerField()
    highest_score = models.IntegerField(null=True)
    games = models.JSONField()  # each one's key and the fields of its `Placed`

    def __str__(self) -> str:
        return f"{self.member}: {self.mean:.1f}"


class GameReviewQuerySet(models.QuerySet["GameReview"]):
    def current(self) -> "GameReviewQuerySet":
        versions = {"engine_version": ENGINE_VERSION, "review_version": REVIEW_VERSION}
        return self.filter(revision=models.F("game__revision"), **versions)


class GameReview(models.Model):
    """The figures of a review, by seat. Its story is told afresh from the moves."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()  # the game's, when it was reviewed
    engine_version = models.PositiveSmallIntegerField()
    review_version = models.PositiveSmallIntegerField()
    counts = models.JSONField()
    appraisals = models.JSONField()  # empty if luck and skill cannot be judged

    objects = GameReviewQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Review of {self.game}"

    def appraisals_in(self, card_game: CardGame) -> list[Appraisal]:
        return [from_data(card_game, seat, data) for seat, data in enumerate(self.appraisals)]
