"""How players have fared against each other."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring.sides import Sides


class Placed(NamedTuple):
    """One contest, in seat order."""

    players: Sequence[int]
    places: Sequence[int]
    in_pairs: bool = False

    def opponents_of(self, player: int) -> dict[int, int]:
        """With their places. A partner is not one."""
        seat = self.players.index(player)
        own_side = seat, Sides(len(self.players), self.in_pairs).partner_of(seat)
        return {other: self.places[at] for at, other in enumerate(self.players) if at not in own_side}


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
    for contest in contests:
        if player in contest.players:
            own_place = contest.places[contest.players.index(player)]
            for opponent, place in contest.opponents_of(player).items():
                record = records[opponent]
                if own_place < place:
                    record.above += 1
                elif own_place > place:
                    record.below += 1
                else:
                    record.level += 1
    return records


def duel(one: int, other: int, contests: Iterable[Placed]) -> tuple[int, int]:
    """How often each placed above the other."""
    met = (contest for contest in contests if one in contest.players and other in contest.players)
    record = records_of(one, met).get(other, Record())
    return record.above, record.below
