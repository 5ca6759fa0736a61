from django.db import models

from clubs.models import Member, PublicModel, User
from games.models.imports import ResultImport
from games.models.leagues import League
from scoring.leagues.totals import Totals


class Adjustment(PublicModel):
    """Figures that come from no recorded game: an opening balance, an evening's totals, a bonus or a penalty.

    Any may be unknown.
    """

    FIGURES = ("games", "wins", "points", "cards_left", "place_points")

    league = models.ForeignKey(League, models.CASCADE, related_name="adjustments")
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    date = models.DateField()
    is_opening = models.BooleanField(default=False)
    games = models.IntegerField(null=True)
    wins = models.IntegerField(null=True)
    points = models.IntegerField(null=True)
    cards_left = models.IntegerField(null=True)
    place_points = models.IntegerField(null=True)
    reason = models.TextField(blank=True)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # An evening's totals come only from a file of results.
    imported_by = models.ForeignKey(ResultImport, models.CASCADE, null=True, related_name="totals")
    fingerprint = models.CharField(max_length=64, blank=True)
    request_token = models.UUIDField(null=True, unique=True)

    class Meta:
        ordering = ["-is_opening", "date", "pk"]

    def __str__(self) -> str:
        return f"{self.member}, {self.date}"

    @property
    def is_of_an_evening(self) -> bool:
        return self.imported_by_id is not None

    @property
    def is_bonus_or_penalty(self) -> bool:
        return not self.is_opening and not self.is_of_an_evening

    @property
    def helps(self) -> bool:
        points = (self.points or 0) * (-1 if self.league.card_game.low_score_wins else 1)
        return points + (self.wins or 0) + (self.place_points or 0) > 0

    @property
    def totals(self) -> Totals:
        games = self.games or 0
        return Totals(
            games=games,
            wins=self.wins or 0,
            games_with_wins=0 if self.wins is None else games,
            points=self.points or 0,
            games_with_points=0 if self.points is None else games,
            cards_left=self.cards_left or 0,
            games_with_cards=0 if self.cards_left is None else games,
            place_points=self.place_points or 0,
        )
