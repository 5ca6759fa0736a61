"""What the register needs to know about play and fees. `games` fills this in when it starts."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Protocol

from django.db.models import Model

from clubs.models import Club, Member


class Play(Protocol):
    def games_of(self, member: Member) -> int: ...

    def is_needed(self, members: Iterable[int]) -> set[int]:
        """Those whom a table, an evening, a wish, a league or a payment still points at."""

    def latest_players(self, club: Club) -> tuple[date, set[int]] | None:
        """Tonight's, or else the latest evening's."""

    def seen_since(self, club: Club, day: date) -> set[int]: ...

    def notes_fees(self, club: Club) -> bool: ...

    def unpaid(self, club: Club) -> dict[int, list[Member]]:
        """By the year of the membership fee."""

    def sat_together(self, one: Member, other: Member) -> date | None: ...

    def table_mates(self, members: Iterable[int]) -> set[frozenset[int]]:
        """The pairs among these who have sat at one table."""

    def hand_over(self, duplicate: Member, kept: Member) -> None:
        """Make everything of the duplicate's the other's."""

    def data_of(self, member: Member) -> dict[str, object]:
        """As JSON can hold it."""

    def erase(
        self, member: Member, in_own_texts: Callable[[str], str], elsewhere: Callable[[str], str]
    ) -> set[type[Model]]:
        """Drop what is only about the member, pass every free text through one of these, and say where any changed."""


play: Play
