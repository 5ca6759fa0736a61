"""A game as the table screen needs it: loaded and replayed."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import QuerySet

from clubs.prepared import prepared
from games.models import Game, Result, Seat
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
        entries, result = _seated(game).entries(), _current_results.first(game.pk)
        replayed = replay(game.setup, entries)
        return cls(game, result, entries, replayed.table, replayed.fault)

    @classmethod
    def resumed(cls, game: Game) -> "Position":
        """Where the last tap left it, unless the game has changed since. It is taken out, as the next may fail."""
        kept = _kept.pop(game.public_id, None)
        if kept and (kept.game.pk, kept.game.revision) == (game.pk, game.revision):
            return replace(kept, game=_seated(game))
        return cls.of(game)

    def keep(self) -> None:
        """Once its tap is saved, and nothing more is read from it."""
        _kept[self.game.public_id] = self
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)

    @property
    def latest(self) -> Entry | None:
        return self.entries[self.table.steps - 1] if self.table.steps else None


def _seated(game: Game) -> Game:
    game.sitting.members = [seat.member for seat in _seats(game.sitting_id)]
    return game


@prepared
def _seats(sitting: int) -> QuerySet[Seat]:
    return Seat.objects.filter(sitting=sitting)


@prepared
def _current_results(game: int) -> QuerySet[Result]:
    return Result.objects.filter(game=game, is_current=True)
