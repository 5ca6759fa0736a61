import uuid
from datetime import date, timedelta
from itertools import chain, count
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs import names

DEMO = "demo"  # the demo club's slug and its organiser's username
LONGEST_NAME = 80
_DAY_CHANGES_AT = timedelta(hours=5)
_GONE = ("left", "deceased")


class PublicModel(models.Model):
    """Addresses and exports use `public_id`, which survives a move to another server."""

    public_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)

    class Meta:
        abstract = True


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))


class User(PublicModel, AbstractBaseUser):
    """A login. Most members have none."""

    username = models.CharField(max_length=150, unique=True)
    is_owner = models.BooleanField(default=False)  # may add clubs, but sees only those with a role

    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.username

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Phones capitalise the first letter unasked.
        return super().normalize_username(username).casefold()

    @property
    def is_demo(self) -> bool:
        return self.username == DEMO


class Club(PublicModel):
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=LONGEST_NAME)
    time_zone = models.CharField(max_length=64, default="Europe/Helsinki")
    is_demo = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("games:home", args=[self.slug])

    @classmethod
    def free_slug(cls, wanted: str) -> str:
        taken = set(cls.objects.filter(slug__startswith=wanted).values_list("slug", flat=True))
        return next(
            slug for slug in chain([wanted], (f"{wanted}-{number}" for number in count(2))) if slug not in taken
        )

    def calendar_date(self) -> date:
        return timezone.localdate(timezone=ZoneInfo(self.time_zone))

    def today(self) -> date:
        """The date of a game played now: an evening keeps its date past midnight."""
        return (timezone.localtime(timezone=ZoneInfo(self.time_zone)) - _DAY_CHANGES_AT).date()

    def add_organiser(self, user: User) -> None:
        self.roles.update_or_create(user=user, defaults={"kind": Role.Kind.ORGANISER})

    def lock(self) -> None:
        """Make this transaction the club's only writer."""
        Club.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)


class Role(models.Model):
    class Kind(models.TextChoices):
        ORGANISER = "organiser"
        SCORER = "scorer"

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
    """A one-time link. Without a club, it claims the server."""

    secret_hash = models.CharField(max_length=64, unique=True)
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation to {self.club or 'the server'}"


class MemberQuerySet(models.QuerySet["Member"]):
    def playing(self) -> "MemberQuerySet":
        return self.exclude(status__in=_GONE)


class Member(PublicModel):
    """Anyone who plays in a club. A guest who joins only changes status, and so keeps their games."""

    class Status(models.TextChoices):
        MEMBER = "member", _("Member")
        GUEST = "guest", _("Guest")
        ON_BREAK = "on-break", _("On a break")
        LEFT = "left", _("Has left")
        DECEASED = "deceased", _("Deceased")

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    given_name = models.CharField(max_length=LONGEST_NAME)
    family_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    status = models.CharField(max_length=20, choices=Status, default=Status.MEMBER)
    is_guest = models.BooleanField(default=False, editable=False)  # also after leaving, if they never joined
    birth_year = models.PositiveSmallIntegerField(null=True, blank=True)
    sort_key = models.TextField(editable=False)
    namesake = models.PositiveSmallIntegerField(default=1, editable=False)  # tells two of one name apart on screen

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["sort_key", "pk"]
        indexes = [models.Index(fields=["club", "sort_key"])]

    def __str__(self) -> str:
        return self.name + self.mark

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.given_name, self.family_name = names.tidy(self.given_name), names.tidy(self.family_name)
        if self.is_playing:
            self.is_guest = self.status == self.Status.GUEST
        self.sort_key = names.sort_key(self.name)
        others = self.club.members.filter(sort_key=self.sort_key).exclude(pk=self.pk)
        taken = {other.namesake for other in others if names.same_name(other.name, self.name)}
        self.namesake = next(number for number in count(1) if number not in taken)
        super().save(*args, **kwargs)

    @classmethod
    def add(cls, club: Club, name: str, status: str = Status.MEMBER) -> "Member":
        given_name, family_name = names.split_name(name[:LONGEST_NAME])
        return cls.objects.create(club=club, given_name=given_name, family_name=family_name, status=status)

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()

    @property
    def is_playing(self) -> bool:
        return self.status not in _GONE

    @property
    def spellings(self) -> set[str]:
        """The ways in which a file may name exactly this person."""
        return {self.name, f"{self.name} ({self.namesake})"}

    @property
    def mark(self) -> str:
        return f" ({self.namesake})" if self.namesake > 1 else ""
