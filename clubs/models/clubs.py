from datetime import date, datetime, timedelta
from itertools import chain, count
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models.public import PublicModel
from clubs.models.users import DEMO, User

LONGEST_NAME = 80
_DAY_CHANGES_AT = timedelta(hours=5)


class Club(PublicModel):
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=LONGEST_NAME)
    time_zone = models.CharField(max_length=64, default="Europe/Helsinki")
    is_demo = models.BooleanField(default=False)
    is_published = models.BooleanField(default=False)  # anyone may see its results
    has_page = models.BooleanField(default=False)  # anyone may see its own page, with the table and the latest results
    introduction = models.TextField(blank=True)  # on that page
    is_removed = models.BooleanField(default=False)  # shut to everyone, until an organiser brings it back
    privacy_notice = models.TextField(blank=True)  # blank for the usual one, in the reader's language

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("games:home", args=[self.slug])

    @classmethod
    def free_slug(cls, wanted: str, *, is_demo: bool = False) -> str:
        if not wanted or (wanted == DEMO and not is_demo):
            wanted = "kerho"
        taken = set(cls.objects.filter(slug__startswith=wanted).values_list("slug", flat=True))
        return next(
            slug for slug in chain([wanted], (f"{wanted}-{number}" for number in count(2))) if slug not in taken
        )

    @classmethod
    def led_by(cls, user: User) -> "models.QuerySet[Club]":
        return cls.objects.filter(roles__user=user, roles__kind=Role.Kind.ORGANISER)

    def calendar_date(self, moment: datetime | None = None) -> date:
        return timezone.localdate(moment, ZoneInfo(self.time_zone))

    def today(self) -> date:
        """The date of a game played now: an evening keeps its date past midnight."""
        return self.day_of(timezone.now())

    def day_of(self, moment: datetime) -> date:
        return (timezone.localtime(moment, ZoneInfo(self.time_zone)) - _DAY_CHANGES_AT).date()

    def add_organiser(self, user: User) -> None:
        self.roles.update_or_create(user=user, defaults={"kind": Role.Kind.ORGANISER})

    def lock(self) -> None:
        """Make this transaction the club's only writer."""
        Club.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)


class Role(models.Model):
    class Kind(models.TextChoices):
        ORGANISER = "organiser", _("Organiser")
        SCORER = "scorer", _("Scorer")

    club = models.ForeignKey(Club, models.CASCADE, related_name="roles")
    user = models.ForeignKey(User, models.CASCADE, related_name="roles")
    kind = models.CharField(max_length=20, choices=Kind)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_role_in_a_club")]

    def __str__(self) -> str:
        return f"{self.user}, {self.kind} of {self.club}"

    @property
    def is_organiser(self) -> bool:
        return self.kind == self.Kind.ORGANISER


class Invitation(models.Model):
    """A one-time link: to a role in a club, to a new password for a `user`, or with no club to claim the server."""

    secret_hash = models.CharField(max_length=64, unique=True)
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=20, choices=Role.Kind, default=Role.Kind.ORGANISER)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    issuer = models.ForeignKey(Role, models.CASCADE, null=True, related_name="+")  # None if the server printed it
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation to {self.club or 'the server'}"
