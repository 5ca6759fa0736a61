"""How players have fared against each other."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

Placed = tuple[Sequence[int], Sequence[int]]  # one contest's players and their places


@dataclass
class Record:
    above: int = 0
    level: int = 0
    below: int = 0

    @property
    def games(self) -> int:
        return self.above + self.level + self.below


def records_of(player: int, contests: Iterable[Placed]) -> dict[int, Record]:
    """Against each opponent."""
    records: dict[int, Record] = defaultdict(Record)
    for players, places in contests:
        if player in players:
            own = places[players.index(player)]
            for opponent, place in zip(players, places, strict=True):
                record = records[opponent]
                if own < place:
                    record.above += 1
                elif own > place:
                    record.below += 1
                else:
                    record.level += 1
    records.pop(player, None)
    return records


def duel(one: int, other: int, contests: Iterable[Placed]) -> tuple[int, int]:
    """How often each placed above the other."""
    met = ((players, places) for players, places in contests if one in players and other in players)
    record = records_of(one, met).get(other, Record())
    return record.above, record.below
