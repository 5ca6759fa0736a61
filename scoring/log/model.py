"""One game as a log tells it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scoring.actions import Entry
from scoring.cardgame import Setup

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_ACTIONS = 20_000
REMARK_KEYS = ("date", "club", "table", "note")
RESERVED_CHARACTERS = ",;:=#"


@dataclass(frozen=True)
class Log:
    setup: Setup
    players: tuple[str, ...]
    entries: tuple[Entry, ...] = ()
    claimed_winners: tuple[int, ...] | None = None  # seats, in order
    claimed_scores: tuple[int, ...] | None = None
    remarks: Mapping[str, str] = field(default_factory=dict)  # free text, by `REMARK_KEYS`

    # Where things stood in the text it was read from. Two spellings of one game are equal.
    entry_lines: tuple[int, ...] = field(default=(), compare=False, repr=False)
    header_lines: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)

    def line_of(self, step: int | None) -> int | None:
        return self.entry_lines[step] if self.entry_lines and step is not None else None


def tidy(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    """The form in which names and words are compared."""
    return tidy(text).casefold()
