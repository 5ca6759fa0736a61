from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.models import User
from games.models.games import Game
from games.models.house_rules import Way
from games.models.revisions import Revising, RevisingQuerySet, evenings_of
from scoring import Verdict
from scoring.outcome import Ending

LONGEST_REASON = 500


class Result(Revising):
    """One version of how a game came out. A change adds a version and rewrites none."""

    class Evidence(models.TextChoices):
        REPORTED = "reported", _("Reported")
        COUNTED = "counted", _("Counted")
        VERIFIED = "verified", _("Verified")

    class Approval(models.TextChoices):
        NOT_NEEDED = "not-needed"
        AWAITED = "awaited"
        GIVEN = "given"

    class Change(models.TextChoices):
        RECORDED = "recorded", _("Recorded")
        CORRECTED = "corrected", _("Corrected")
        LOGGED = "logged", _("Log attached")
        UPHELD = "upheld", _("Left to stand")
        REOPENED = "reopened", _("Opened again by undoing")
        APPROVED = "approved", _("Approved")
        VOIDED = "voided", _("Voided")
        RESTORED = "restored", _("Restored")

    game = models.ForeignKey(Game, models.CASCADE, related_name="results", db_index=False)
    version = models.PositiveIntegerField()
    is_current = models.BooleanField(default=True)

    evidence = models.CharField(max_length=20, choices=Evidence, blank=True)  # blank: voided before any result
    verdict = models.CharField(max_length=20, blank=True)  # the engine's, if it scored the game from its moves
    approval = models.CharField(max_length=20, choices=Approval, default=Approval.NOT_NEEDED)
    approver_seat = models.PositiveSmallIntegerField(null=True)  # on the version that a second player approved
    is_void = models.BooleanField(default=False)
    is_ruled = models.BooleanField(default=False)  # an organiser has let a disputed game stand

    ending = models.CharField(max_length=20, blank=True)
    token_seat = models.PositiveSmallIntegerField(null=True)  # who was left with the pantti; so named in backups
    entered = models.JSONField(default=dict)  # the form's answers, by seat, to start a correction from

    change = models.CharField(max_length=20, choices=Change, default=Change.RECORDED)
    reason = models.TextField(blank=True)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    engine_version = models.PositiveSmallIntegerField()
    request_token = models.UUIDField(null=True, unique=True)

    of_games, of_evenings = ("game",), evenings_of("game__sitting")

    class Meta:
        indexes = [
            models.Index(fields=["game"], condition=models.Q(approval="awaited"), name="awaited_results"),
            models.Index(fields=["game"], condition=models.Q(verdict="disputed"), name="disputed_results"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game", "version"], name="one_result_for_a_version"),
            models.UniqueConstraint(fields=["game"], condition=models.Q(is_current=True), name="one_current_result"),
        ]

    def __str__(self) -> str:
        return f"{self.game}, version {self.version}"

    @property
    def evidence_in_words(self) -> str:
        if self.is_ruling:
            return gettext("The moves were checked, and an organiser then decided the points.")
        if not self.is_from_moves and self.game.results.filter(evidence=self.Evidence.VERIFIED).exists():
            return gettext("The moves were checked, and the result was then corrected by hand.")
        return {
            self.Evidence.REPORTED: gettext("The moves have not been checked."),
            self.Evidence.COUNTED: gettext("The points were added up from the cards left."),
            self.Evidence.VERIFIED: gettext("The result was worked out from every move."),
        }[self.Evidence(self.evidence)]

    @property
    def is_from_moves(self) -> bool:
        return self.evidence == self.Evidence.VERIFIED

    @property
    def is_ruling(self) -> bool:
        return bool(self.entered.get("way") == Way.RULING)

    @property
    def is_awaited(self) -> bool:
        return self.approval == self.Approval.AWAITED and not self.is_void

    @property
    def was_stopped(self) -> bool:
        return self.ending == Ending.STOPPED

    @property
    def is_disputed(self) -> bool:
        return self.verdict == Verdict.DISPUTED and not self.is_ruled and not self.is_void

    @property
    def dispute_in_words(self) -> str:
        """For a list, which replays no game. Where the log's own figures are right, it is the play that was not."""
        placings = sorted(self.placings.all(), key=lambda placing: placing.seat)
        winners, scores = self.game.claimed_winners, self.game.claimed_scores
        if winners and set(winners) != {placing.seat for placing in placings if placing.place == 1}:
            return gettext("Wrong winner in the log")
        if scores and list(scores) != [placing.score for placing in placings]:
            return gettext("Wrong points in the log")
        return gettext("A false pass")


class PlacingQuerySet(RevisingQuerySet["Placing"]):
    def counting(self) -> "PlacingQuerySet":
        """Those that tables are made of."""
        return self.filter(
            result__is_current=True,
            result__is_void=False,
            result__approval__in=(Result.Approval.NOT_NEEDED, Result.Approval.GIVEN),
        )


class Placing(Revising):
    """One seat's part of a result. Any figure may be unknown; the winner's place never is."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="placings", db_index=False)
    seat = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(null=True)
    score = models.IntegerField(null=True)
    cards_left = models.PositiveSmallIntegerField(null=True)

    of_games, of_evenings = ("result__game",), evenings_of("result__game__sitting")
    objects = PlacingQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "seat"], name="one_placing_for_a_seat")]

    def __str__(self) -> str:
        return f"Seat {self.seat}: place {self.place}"
