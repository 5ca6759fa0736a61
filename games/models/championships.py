"""A championship is one evening, with entrants, a ranking of its own and stages after its qualifying rounds."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models import LONGEST_NAME, Member, PublicModel, User
from games.models.evenings import Evening
from games.models.revisions import Revising, RevisingQuerySet
from scoring.cardgame import CardGame
from scoring.registry import GAMES


class Championship(Revising):
    """Its name, date and address are its evening's."""

    class Draw(models.TextChoices):
        AHEAD = "ahead", _("By lot, all rounds at once")
        STANDING = "standing", _("By standing: winners meet winners")
        LADDER = "ladder", _("As a ladder: winners move up a table")

    class Teams(models.TextChoices):
        NONE = "none", _("No team table")
        BEST = "best", _("Each club’s best players count")
        ALL = "all", _("All of a club’s players count")
        FRIENDLY = "friendly", _("Club against club: tables shared evenly, and one score such as 14–10")

    evening = models.OneToOneField(Evening, models.CASCADE, related_name="+")
    game_key = models.CharField(max_length=30)
    ranking = models.JSONField(default=list)  # metrics' keys; none for the usual ones
    rounds = models.PositiveSmallIntegerField(default=4)  # qualifying ones, as planned
    draw = models.CharField(max_length=20, choices=Draw, default=Draw.AHEAD)
    teams = models.CharField(max_length=20, choices=Teams, default=Teams.BEST)
    team_size = models.PositiveSmallIntegerField(default=3)  # how many are the best
    closed_at = models.DateTimeField(null=True)

    of_evenings = ("evening",)

    def __str__(self) -> str:
        return self.evening.name

    def get_absolute_url(self) -> str:
        return self.evening.get_absolute_url()

    @classmethod
    def of(cls, evening: Evening) -> "Championship | None":
        if found := cls.objects.filter(evening=evening).first() if evening.name else None:
            found.evening = evening
        return found

    @property
    def card_game(self) -> CardGame:
        return GAMES[self.game_key]

    @property
    def is_friendly(self) -> bool:
        return self.teams == self.Teams.FRIENDLY

    def qualifying_rounds(self) -> range:
        """All before the first that is a stage's."""
        first = self.stages.aggregate(first=models.Min("round"))["first"]
        return range(1, first or 2**15 - 1)

    def team_of(self) -> dict[int, str]:
        """By the member's primary key, for those who have one."""
        return dict(self.entrants.exclude(team="").values_list("member", "team"))


class EntrantQuerySet(RevisingQuerySet["Entrant"]):
    def champions(self) -> "EntrantQuerySet":
        """The latest first. A friendly has a winning club, but no champion."""
        first = self.filter(final_place=1).exclude(championship__teams=Championship.Teams.FRIENDLY)
        return first.select_related("member", "championship__evening").order_by("-championship__evening__date")


class Entrant(Revising):
    """Whether they are here is the evening's `Attendance`. Someone who plays without having entered is ranked too."""

    championship = models.ForeignKey(Championship, models.CASCADE, related_name="entrants")
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    team = models.CharField(max_length=LONGEST_NAME, blank=True)  # their club, town or team
    final_place = models.PositiveSmallIntegerField(null=True)  # this and the next are set by closing
    team_place = models.PositiveSmallIntegerField(null=True)

    of_evenings = ("championship__evening",)
    objects = EntrantQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [models.UniqueConstraint(fields=["championship", "member"], name="one_entry_for_a_player")]

    def __str__(self) -> str:
        return f"{self.member}, {self.team}" if self.team else str(self.member)


class Stage(PublicModel, Revising):
    """A step after the qualifying rounds. One that is played has a round of the evening, and its first tables."""

    class Kind(models.TextChoices):
        SEMI_FINALS = "semi-finals", _("Semi-finals")
        FINAL = "final", _("Final")
        PLAY_OFF = "play-off", _("Play-off")
        LOT = "lot", _("Drawing of lots")
        CHOICE = "choice", _("The organiser’s decision")

    KNOCKOUTS = (Kind.SEMI_FINALS, Kind.FINAL)

    championship = models.ForeignKey(Championship, models.CASCADE, related_name="stages")
    kind = models.CharField(max_length=20, choices=Kind)
    level = models.PositiveSmallIntegerField(default=0)  # how many knockouts come before it
    size = models.PositiveSmallIntegerField()  # of the cut that it follows, or whose tie it settles
    round = models.PositiveSmallIntegerField(null=True)
    tables = models.PositiveSmallIntegerField(default=0)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    of_evenings = ("championship__evening",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["championship", "round"], name="one_stage_in_a_round")]

    def __str__(self) -> str:
        return self.get_kind_display()

    @classmethod
    def at(cls, evening: Evening, round_: int) -> "Stage | None":
        return cls.objects.filter(championship__evening=evening, round=round_).first() if evening.name else None

    @property
    def is_knockout(self) -> bool:
        return self.kind in self.KNOCKOUTS


class Contender(Revising):
    """What was decided about one player at a stage. Who plays in it is told by its seats."""

    class Fate(models.TextChoices):
        TIED = "tied"  # one of those whom a play-off, a lot or a choice is to part
        WITHDREW = "withdrew"
        KEPT = "kept"  # in, by the organiser's decision, whatever the order says
        PASSED_OVER = "passed-over"  # and out, likewise

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="contenders")
    member = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    fate = models.CharField(max_length=20, choices=Fate)
    place = models.PositiveSmallIntegerField(null=True)  # given by a lot or a choice

    of_evenings = ("stage__championship__evening",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stage", "member"], name="one_fate_at_a_stage")]

    def __str__(self) -> str:
        return f"{self.member}: {self.fate}"
