from itertools import count
from typing import Any, Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from clubs import names
from clubs.lists.statuses import GONE, NOT_JOINED, Status
from clubs.models.clubs import LONGEST_NAME, Club
from clubs.models.hiding import is_hidden
from clubs.models.public import PublicModel


class MemberQuerySet(models.QuerySet["Member"]):
    def playing(self) -> "MemberQuerySet":
        """On the weekly lists."""
        return self.exclude(status__in=(*GONE, Status.VISITOR))

    def agreeing_to(self, kind: str) -> "MemberQuerySet":
        return self.filter(consents__kind=kind, consents__withdrawn_at=None)

    def registered(self) -> "MemberQuerySet":
        """All but the erased, with their details."""
        return self.filter(is_erased=False).select_related("details")


class Member(PublicModel):
    """Anyone who plays in a club. A guest who joins only changes status, and so keeps their games.

    Contacts are in `Details`, which no page about games ever loads.
    """

    Status = Status

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    given_name = models.CharField(max_length=LONGEST_NAME)
    family_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    table_name = models.CharField(max_length=LONGEST_NAME, blank=True)  # said instead of the given name
    status = models.CharField(max_length=20, choices=Status, default=Status.MEMBER)
    is_guest = models.BooleanField(default=False, editable=False)  # also after leaving, if they never joined
    is_erased = models.BooleanField(default=False, editable=False)  # and kept, nameless, for the others' results
    birth_year = models.PositiveSmallIntegerField(null=True, blank=True)
    sort_key = models.TextField(editable=False)
    search_text = models.TextField(default="", editable=False)
    namesake = models.PositiveSmallIntegerField(default=1, editable=False)  # tells two of one name apart on screen

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["sort_key", "pk"]
        indexes = [models.Index(fields=["club", "sort_key"])]

    def __str__(self) -> str:
        return self.name + self.mark

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.derive_fields()
        others = self.club.members.filter(sort_key=self.sort_key).exclude(pk=self.pk)
        self.number_among({other.namesake for other in others if names.same_name(other.name, self.name)})
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("clubs:member", args=[self.club.slug, self.public_id])

    @classmethod
    def from_db(cls, *args: Any, **kwargs: Any) -> Self:
        # Here, and not page by page, so that a public page cannot forget.
        member = super().from_db(*args, **kwargs)
        if is_hidden(member.pk):
            member.forget_name()
        return member

    @classmethod
    def add(cls, club: Club, name: str, status: str = Status.MEMBER) -> "Member":
        given_name, family_name = names.split_name(name[:LONGEST_NAME])
        return cls.objects.create(club=club, given_name=given_name, family_name=family_name, status=status)

    def derive_fields(self) -> None:
        """`save` calls this; a write in bulk must too."""
        parts = [names.tidy(part) for part in (self.given_name, self.family_name, self.table_name)]
        self.given_name, self.family_name, self.table_name = parts
        self.sort_key = names.sort_key(self.name) if any(parts) else self._nameless_order
        self.search_text = names.folded(" ".join(parts))
        if self.is_current:
            self.is_guest = self.status in NOT_JOINED

    def number_among(self, taken: set[int]) -> None:
        self.namesake = next(number for number in count(1) if number not in taken)

    def forget_name(self) -> None:
        self.given_name = self.family_name = self.table_name = self.search_text = ""
        self.birth_year, self.namesake, self.sort_key = None, 1, self._nameless_order

    @property
    def call_name(self) -> str:
        """What the table calls them; for someone nameless, a number that stays the same."""
        name = self.table_name or self.given_name or self.family_name
        return name or gettext("Player %(number)s") % {"number": self.public_id.int % 9000 + 1000}

    @property
    def rest_of_name(self) -> str:
        return (
            ""
            if f" {self.call_name}".endswith(f" {self.family_name}") and self.given_name != self.call_name
            else self.family_name
        )

    @property
    def name(self) -> str:
        """As on the game pages."""
        return f"{self.call_name} {self.rest_of_name}".strip()

    @property
    def full_name(self) -> str:
        """As in the register."""
        return f"{self.given_name} {self.family_name}".strip() or self.call_name

    @property
    def everyday_name(self) -> str:
        """As in the register, less any middle names."""
        return f"{self.given_name.partition(' ')[0]} {self.family_name}".strip()

    @property
    def is_current(self) -> bool:
        """Has neither left nor died."""
        return self.status not in GONE

    @property
    def spellings(self) -> set[str]:
        """The ways in which a file or a slip may name exactly this person."""
        return {self.name, self.full_name, f"{self.name} ({self.namesake})"}

    @property
    def mark(self) -> str:
        return f" ({self.namesake})" if self.namesake > 1 else ""

    @property
    def _nameless_order(self) -> str:
        """After every name, and no hint of their own."""
        return f"99{self.public_id.int:040}"
