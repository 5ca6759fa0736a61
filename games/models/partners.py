"""Playing in pairs."""

from collections.abc import Iterable

from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Member, PublicModel


class Partners(models.TextChoices):
    """How a draw makes its tables."""

    NONE = "none", _("Everyone plays alone")
    DRAWN = "drawn", _("In pairs, with a new partner each round")
    FIXED = "fixed", _("In fixed pairs")


class PartnershipQuerySet(models.QuerySet["Partnership"]):
    def of(self, club: Club) -> "PartnershipQuerySet":
        return self.filter(one__club=club).select_related("one", "other").order_by("pk")

    def with_any(self, members: Iterable[Member]) -> "PartnershipQuerySet":
        return self.filter(models.Q(one__in=members) | models.Q(other__in=members))

    def among(self, members: Iterable[Member]) -> list[tuple[Member, Member]]:
        """Where two computers have each given someone a partner, the later stands."""
        free = {member.pk: member for member in members}
        pairs = self.filter(one__in=list(free), other__in=list(free)).order_by("-pk").values_list("one", "other")
        return [(free.pop(one), free.pop(other)) for one, other in pairs if one in free and other in free]


class Partnership(PublicModel):
    """A fixed pair. It only guides a draw: a game's pairs are told by its seats."""

    one = models.ForeignKey(Member, models.CASCADE, related_name="+")
    other = models.ForeignKey(Member, models.CASCADE, related_name="+")

    objects = PartnershipQuerySet.as_manager()

    def __str__(self) -> str:
        return side_name(map(str, sorted((self.one, self.other), key=lambda member: member.sort_key)))


def side_name(names: Iterable[str]) -> str:
    return " & ".join(names)
