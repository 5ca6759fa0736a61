"""The things that happen at a table, one after another."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from scoring.text import Text


class Action:
    """Something a watcher sees. Its `str()` is its canonical spelling in a log."""

    __slots__ = ()

    # Showing or counting cards tells something, but is not numbered as a move.
    is_move: ClassVar[bool] = True

    @property
    def needs_partner(self) -> bool:
        return False

    @property
    def gist(self) -> str:
        """What every log of the same game has of this, however sparingly written. May be empty."""
        return str(self) if self.is_move else ""

    def describe(self) -> Text:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Stop(Action):
    is_move: ClassVar[bool] = False

    def __str__(self) -> str:
        return "stop"

    def describe(self) -> Text:
        return Text("The game was stopped", "Peli keskeytettiin")


class Entry(NamedTuple):
    seat: int | None  # None only for `Stop`, which is the whole table's
    action: Action


STOP = Entry(None, Stop())
