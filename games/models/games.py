from functools import cached_property
from typing import TYPE_CHECKING

from django.apps import apps
from django.db import models
from django.urls import reverse
from django.utils import timezone

from clubs.models import Club, PublicModel
from games.models.evenings import Evening
from games.models.imports import ResultImport
from games.models.revisions import Revising, RevisingQuerySet, evenings_of
from games.models.sittings import Sitting
from scoring import Log, Verdict
from scoring.actions import Entry
from scoring.cardgame import Setup

if TYPE_CHECKING:
    from games.models.results import Result


class GameQuerySet(RevisingQuerySet["Game"]):
    def of(self, club: Club) -> "GameQuerySet":
        return self.filter(evening__club=club).select_related("evening__club", "sitting")

    def open(self) -> "GameQuerySet":
        """Still to be finished, so not those of an abandoned match."""
        return self.exclude(results__is_current=True).exclude(sitting__is_abandoned=True)

    def not_voided(self) -> "GameQuerySet":
        return self.exclude(pk__in=Game.objects.filter(results__is_current=True, results__is_void=True))

    def awaited(self) -> "GameQuerySet":
        return self._with_result(approval="awaited")

    def disputed(self) -> "GameQuerySet":
        return self._with_result(verdict=Verdict.DISPUTED, is_ruled=False)

    def newest_first(self) -> "GameQuerySet":
        return self.order_by("-evening__date", "-evening_id", "-order")

    def _with_result(self, **fields: object) -> "GameQuerySet":
        """A subquery, so that the database starts from the few such results and not from all the club's games."""
        results = apps.get_model("games", "Result").objects.filter(is_current=True, is_void=False, **fields)
        return self.filter(pk__in=results.values("game"))


class Game(PublicModel, Revising):
    """One deal. It is open until it has a current result."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="games")
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="games")  # a match may go on another day
    order = models.PositiveIntegerField()  # in the evening
    deal_number = models.PositiveIntegerField(default=1)  # in the sitting, voided deals too
    entered_at = models.DateTimeField(default=timezone.now)
    request_token = models.UUIDField(null=True, unique=True)  # of the form that made it, so a resend adds nothing
    revision = models.PositiveIntegerField(default=0)  # rises with every change to the game

    rules = models.JSONField()  # every rule it was played under, defaults too
    dealer = models.PositiveSmallIntegerField(null=True)

    # From an uploaded log. The claims are kept only to be checked.
    claimed_winners = models.JSONField(default=list)
    claimed_scores = models.JSONField(default=list)
    note = models.TextField(blank=True)
    fingerprint = models.CharField(max_length=64, blank=True, db_index=True)  # also of a game from a file of results

    imported_by = models.ForeignKey(ResultImport, models.SET_NULL, null=True, related_name="games")

    of_games, of_evenings = ("pk",), evenings_of("sitting")
    objects = GameQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["evening", "order"], name="one_game_at_each_point_of_evening"),
            models.UniqueConstraint(fields=["sitting", "deal_number"], name="one_game_for_a_deal"),
        ]

    def __str__(self) -> str:
        return f"{self.sitting.card_game.name}, {self.evening}"

    def get_absolute_url(self) -> str:
        return reverse("games:game", args=[self.evening.club.slug, self.public_id])

    @cached_property
    def setup(self) -> Setup:
        sitting = self.sitting
        return sitting.card_game.setup(len(sitting.members), self.rules, self.dealer, in_pairs=sitting.in_pairs)

    def current_result(self) -> "Result | None":
        return self.results.filter(is_current=True).first()

    def entries(self, revision: int | None = None) -> list[Entry]:
        """The play as it stands, or stood at that revision, without what was undone."""
        events = self.events.all() if revision is None else self.events.filter(revision__lte=revision)
        read_entry = self.sitting.card_game.read_entry
        entries: list[Entry] = []
        for seat, action, undoes in events.values_list("seat", "action", "undoes"):
            if undoes:
                del entries[-undoes:]
            else:
                entries.append(read_entry(seat, action))
        return entries

    def log(self) -> Log:
        return Log(
            self.setup,
            tuple(self.sitting.names),
            tuple(self.entries()),
            claimed_winners=tuple(self.claimed_winners) or None,
            claimed_scores=tuple(self.claimed_scores) or None,
            remarks={"date": self.evening.date.isoformat(), "club": self.evening.club.name, "note": self.note},
        )


class Event(Revising):
    """An action in its canonical spelling, or the undoing of the last few. Events are only ever added."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    revision = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.TextField(blank=True)
    undoes = models.PositiveIntegerField(default=0)
    request_token = models.UUIDField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    of_games = ("game",)

    class Meta:
        ordering = ["revision"]
        constraints = [
            models.UniqueConstraint(fields=["game", "revision"], name="one_event_for_a_revision"),
            models.UniqueConstraint(fields=["game", "request_token"], name="one_event_for_a_request"),
            models.CheckConstraint(
                condition=models.Q(action="") ^ models.Q(undoes=0), name="event_is_an_action_or_an_undo"
            ),
        ]

    def __str__(self) -> str:
        return self.action or f"undo {self.undoes}"
