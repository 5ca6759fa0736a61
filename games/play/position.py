"""A game as the table screen needs it: loaded and replayed once for each request."""

from dataclasses import dataclass
from typing import Self

from games.models import Game, Result
from scoring import Finding, replay
from scoring.actions import Entry
from scoring.table import Table


@dataclass
class Position:
    game: Game
    result: Result | None
    entries: list[Entry]
    table: Table
    fault: Finding | None  # only an uploaded log can have one

    @classmethod
    def of(cls, game: Game) -> Self:
        entries = game.entries()
        replayed = replay(game.setup, entries)
        return cls(game, game.current_result(), entries, replayed.table, replayed.fault)

    @property
    def latest(self) -> Entry | None:
        return self.entries[self.table.steps - 1] if self.table.steps else None
