"""A game as the table screen needs it: loaded and replayed."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from uuid import UUID

from games.models import Game, Result
from scoring import Finding, replay
from scoring.actions import Entry
from scoring.table import Table

_MOST_KEPT = 300

_kept: OrderedDict[UUID, "Position"] = OrderedDict()  # only for speed: another process may take the next tap


@dataclass
class Position:
    game: Game
    result: Result | None
    entries: list[Entry]
    table: Table
    fault: Finding | None  # only an uploaded log can have one

    @classmethod
    def of(cls, game: Game) -> "Position":
        entries = game.entries()
        replayed = replay(game.setup, entries)
        return cls(game, game.current_result(), entries, replayed.table, replayed.fault)

    @classmethod
    def resumed(cls, game: Game) -> "Position":
        """As the screen last showed it, unless the game has changed since. It is taken out, as the next may fail."""
        kept = _kept.pop(game.public_id, None)
        if kept and (kept.game.pk, kept.game.revision) == (game.pk, game.revision):
            return replace(kept, game=game)
        return cls.of(game)

    def keep(self) -> None:
        """Once all in it is saved, and nothing more is read from it."""
        _kept[self.game.public_id] = self
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)

    @property
    def latest(self) -> Entry | None:
        return self.entries[self.table.steps - 1] if self.table.steps else None
