"""What only the club can tell about its sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

_REMEMBERED = ("numbers", "pantti", "names")


class Numbers(models.TextChoices):
    POINTS = "points", _("Points of one game")
    CARDS_LEFT = "cards-left", _("Cards left")
    PLACES = "places", _("Places")
    WINNERS = "winners", _("A mark for the winner")
    RUNNING = "running-totals", _("Points so far, added up")
    EVENING_POINTS = "evening-points", _("Points of a whole evening")
    EVENING_WINS = "evening-wins", _("Wins of a whole evening")


class Pantti(models.TextChoices):
    INCLUDED = "included", _("It is in the points already")
    APART = "apart", _("It must be added to the points")


class NameOrder(models.TextChoices):
    GIVEN_FIRST = "given-first", _("First name first")
    FAMILY_FIRST = "family-first", _("Family name first")


@dataclass(frozen=True)
class Choices:
    """Each is worked out from the sheet if it is blank. Named as the command's flags and the page's fields."""

    numbers: str = ""
    pantti: str = ""
    names: str = ""
    date: str = ""  # a day, a year or a season's two years, for whatever the sheet leaves unsaid
    stopped: bool = False

    @staticmethod
    def remembered(game_key: str, stored: Mapping[str, str]) -> dict[str, Any]:
        """Of what is stored for a layout, which may be in use for several card games."""
        return {name: stored.get(f"{game_key}-{name}", "") for name in _REMEMBERED}

    def to_remember(self, game_key: str) -> dict[str, str]:
        return {f"{game_key}-{name}": getattr(self, name) for name in _REMEMBERED}


class UnclearError(Exception):
    """The sheet can be read in two ways, or lacks something. `choice` is the one that would settle it."""

    def __init__(self, message: str, choice: str = "") -> None:
        super().__init__(message)
        self.choice = choice
