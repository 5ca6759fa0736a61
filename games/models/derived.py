"""Worked out from the results and kept only for speed. Any of it may be deleted: it is made again when needed."""

from django.db import models

from clubs.models import Member
from games.models.evenings import Evening


class EveningTotals(models.Model):
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="+", db_index=False)
    recipe = models.CharField(max_length=64)  # the key of the `TotalsSettings` that they were added up by
    revision = models.PositiveIntegerField()  # the evening's, when they were
    tally = models.BinaryField()  # a `Tally` of members' primary keys
    places = models.JSONField()  # each contest's players and places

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
    games = models.JSONField()  # each one's key, players and places

    def __str__(self) -> str:
        return f"{self.member}: {self.mean:.1f}"
