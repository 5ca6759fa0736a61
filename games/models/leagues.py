from datetime import date
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models import LONGEST_NAME, Club, Member, PublicModel
from games.models.evenings import Evening
from scoring.cardgame import CardGame
from scoring.registry import GAMES


def club_evenings() -> list[str]:
    return [Evening.Kind.LEAGUE.value]


class Term(models.TextChoices):
    """How long a league's seasons are. Spring runs to the end of July."""

    HALF_YEAR = "half-year", _("Autumn and spring apart")
    WINTER = "winter", _("From autumn to spring")
    YEAR = "year", _("A calendar year")

    def around(self, day: date) -> tuple[date, date]:
        is_spring = day.month <= 7
        if self is Term.YEAR:
            return date(day.year, 1, 1), date(day.year, 12, 31)
        if self is Term.WINTER:
            return date(day.year - is_spring, 8, 1), date(day.year + 1 - is_spring, 7, 31)
        return (
            (date(day.year, 1, 1), date(day.year, 7, 31))
            if is_spring
            else (date(day.year, 8, 1), date(day.year, 12, 31))
        )


class PairGames(models.TextChoices):
    """What a league makes of games played in pairs."""

    COUNTED = "counted", _("They count for both partners, along with other games")
    LEFT_OUT = "left-out", _("They do not count")
    ONLY = "only", _("Only they count, and the table is of players")
    BY_PAIR = "by-pair", _("Only they count, and the table is of fixed pairs")


class LeagueSettings(models.Model):
    """What counts, and how it is ranked."""

    evening_kinds = models.JSONField(default=club_evenings)
    counts_matches = models.BooleanField(default=False)  # whole matches instead of single games
    counts_guests = models.BooleanField(default=True)
    pair_games = models.CharField(max_length=20, choices=PairGames, default=PairGames.COUNTED)
    ranking = models.JSONField(default=list)  # metrics' keys; none for the usual ones, by what the club notes
    min_games = models.PositiveSmallIntegerField(null=True)  # None for a sensible one
    best_evenings = models.PositiveSmallIntegerField(null=True)
    first_games = models.PositiveSmallIntegerField(null=True)
    place_points = models.JSONField(default=dict)  # by table size, where the club has its own

    class Meta:
        abstract = True

    def settings(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in LeagueSettings._meta.fields}


class League(PublicModel, LeagueSettings):
    """Goes on season after season. Each card game has a main one, which is stored only once it needs to be."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    game_key = models.CharField(max_length=30)
    is_main = models.BooleanField(default=False)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    term = models.CharField(max_length=20, choices=Term, default=Term.HALF_YEAR)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club", "game_key"], condition=models.Q(is_main=True), name="one_main_league"
            )
        ]

    def __str__(self) -> str:
        game = self.card_game.name
        return self.name if game.casefold() in self.name.casefold() else f"{game} {self.name}".strip()

    def get_absolute_url(self) -> str:
        return reverse("games:league", args=[self.club.slug, self.key])

    @classmethod
    def of(cls, club: Club) -> dict[str, "League"]:
        """By their keys, the main ones first."""
        leagues = {key: cls(club=club, game_key=key, is_main=True) for key in GAMES}
        for league in cls.objects.filter(club=club).order_by("pk"):
            league.club = club
            leagues[league.key] = league
        return leagues

    @property
    def key(self) -> str:
        return self.game_key if self.is_main else str(self.public_id)

    @property
    def card_game(self) -> CardGame:
        return GAMES[self.game_key]

    def stored(self) -> "League":
        return (
            self if self.pk else League.objects.get_or_create(club=self.club, game_key=self.game_key, is_main=True)[0]
        )


class Season(PublicModel, LeagueSettings):
    """A closed season, with the settings it was played under. Until then a season is only its dates."""

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    first = models.DateField()
    last = models.DateField()
    closed_at = models.DateTimeField(default=timezone.now)
    is_contested = models.BooleanField(default=False)  # its table is led by others than when it was last decided
    checked_for = models.CharField(max_length=64, blank=True)  # a digest of what `is_contested` was worked out from

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "first", "last"], name="one_closing_of_a_season")]

    def __str__(self) -> str:
        return f"{self.league}, {self.first}–{self.last}"


class Finish(models.Model):
    """A player in a closed season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="finishes")
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    was_guest = models.BooleanField(default=False)  # so that joining later rewrites nothing
    was_leader = models.BooleanField(default=False)  # when the championship was last decided
    is_champion = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "member"], name="one_finish_for_a_player")]

    def __str__(self) -> str:
        return f"{self.member}, {self.season}"
