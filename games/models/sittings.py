"""Who sat at which table."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from clubs.models import Club, Member, PublicModel
from clubs.names import short_names
from games.models.evenings import Evening
from games.models.house_rules import HouseRules
from games.models.partners import Partners, side_name
from games.models.revisions import Revising, RevisingQuerySet, evenings_of
from scoring.cardgame import CardGame, Setup
from scoring.registry import GAMES
from scoring.sides import Sides, with_one_less, with_one_more


class Sitting(PublicModel, Revising):
    """Some players at a table: for one game, several, or a match to a target."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="sittings")  # on which it began
    game_key = models.CharField(max_length=30)
    target = models.PositiveSmallIntegerField(null=True)
    is_abandoned = models.BooleanField(default=False)  # a match that nobody means to finish
    is_cut_short = models.BooleanField(default=False)  # a match that was ended before its target, as it stood
    in_pairs = models.BooleanField(default=False)  # partners sit opposite; it never changes once there is a game
    rules = models.JSONField(default=dict)  # those that the table sets for itself, for its next deals
    round = models.PositiveSmallIntegerField(null=True)
    table = models.PositiveSmallIntegerField(null=True)
    request_token = models.UUIDField(null=True, unique=True)

    of_games, of_evenings = ("games",), ("evening", "games__evening")

    class Meta:
        indexes = [
            models.Index(fields=["evening"], condition=models.Q(target__isnull=False), name="sittings_with_a_target"),
            models.Index(fields=["evening"], condition=models.Q(in_pairs=True), name="sittings_in_pairs"),
        ]

    def __str__(self) -> str:
        return f"{self.card_game.name}, {self.evening}"

    def get_absolute_url(self) -> str:
        return reverse("games:sitting", args=[self.evening.club.slug, self.public_id])

    @property
    def card_game(self) -> CardGame:
        return GAMES[self.game_key]

    @property
    def title(self) -> str:
        kind = gettext("a match to %(target)s") % {"target": self.target} if self.target else gettext("score sheet")
        return f"{self.card_game.name}: {kind}"

    @cached_property
    def members(self) -> list[Member]:
        """In seat order."""
        return [seat.member for seat in self.seats.all()]

    @property
    def names(self) -> list[str]:
        return [str(member) for member in self.members]

    @cached_property
    def short_names(self) -> list[str]:
        return short_names_of(self.members)

    @property
    def sides(self) -> Sides:
        """A table drawn in pairs plays alone while it is one short."""
        players = len(self.members)
        return Sides(players, self.in_pairs and players in self.card_game.pair_tables)

    @property
    def members_by_side(self) -> list[tuple[Member, ...]]:
        return self.sides.grouped(self.members)

    @property
    def side_names(self) -> list[str]:
        return [side_name(side) for side in self.sides.grouped(self.names)]

    @property
    def short_side_names(self) -> list[str]:
        return [side_name(side) for side in self.sides.grouped(self.short_names)]

    @property
    def at_table(self) -> dict[str, Any]:
        """The fields of another sitting in its place."""
        return {"round": self.round, "table": self.table}

    def members_with(self, newcomer: Member) -> list[Member]:
        return with_one_more(self.members, newcomer) if self.in_pairs else [*self.members, newcomer]

    def members_without(self, leaver: Member) -> list[Member]:
        return (
            with_one_less(self.members, leaver)
            if self.in_pairs
            else [member for member in self.members if member != leaver]
        )

    def is_seated(self, members: Sequence[Member], *, in_pairs: bool) -> bool:
        return (self.members, self.sides.in_pairs) == (list(members), in_pairs)

    def setup(self, house: HouseRules, dealer: int | None = None) -> Setup:
        """Of a deal now: the club's rules, under the evening's, under the table's own. Raises `BadSetupError`."""
        tonight = house.on(self.evening)
        return tonight.setup(len(self.members), dealer, in_pairs=self.sides.in_pairs, table_rules=self.rules)


def short_names_of(members: Sequence[Member]) -> list[str]:
    return short_names([(member.call_name, member.rest_of_name + member.mark) for member in members])


def knows_pairs(club: Club) -> bool:
    """Until a club has played in pairs, or chosen to, its pages say nothing of them."""
    chosen = {"club": club, "partners__in": (Partners.DRAWN, Partners.FIXED)}
    return (
        HouseRules.objects.filter(**chosen).exists()
        or Sitting.objects.filter(evening__club=club, in_pairs=True).exists()
        or Evening.objects.filter(**chosen).exists()
    )


class SeatManager(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        return RevisingQuerySet(Seat, using=self._db).select_related("member")


class Seat(Revising):
    """Moves and results name seats, and only this names a member."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()  # from 0, in order of play
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")

    of_games, of_evenings = ("sitting__games",), evenings_of("sitting")
    objects = SeatManager()  # type: ignore[misc]

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["sitting", "number"], name="one_member_in_a_seat"),
            models.UniqueConstraint(fields=["sitting", "member"], name="one_seat_for_a_member"),
        ]

    def __str__(self) -> str:
        return f"{self.number + 1}. {self.member}"
