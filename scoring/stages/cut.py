"""Who goes on, and at which table."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from scoring.stages.order import Order


class Cut(NamedTuple):
    through: list[int]  # the best first
    tied: list[int]  # level, and more than there is room for
    room: int  # for how many of those
    skipped: list[int]  # good enough, but out


def cut(order: Order, size: int, out: Collection[int] = ()) -> Cut:
    through: list[int] = []
    skipped: list[int] = []
    for group in order:
        if len(through) >= size:
            break
        skipped += [player for player in group if player in out]
        willing = [player for player in group if player not in out]
        if len(through) + len(willing) > size:
            return Cut(through, willing, size - len(through), skipped)
        through += willing
    return Cut(through, [], 0, skipped)


class Change(NamedTuple):
    """How those who have a seat differ from those who are due one."""

    leaving: list[int]
    coming: list[int]
    tied: list[int]  # level for the last seats, with nothing to say who has them


def change(due: Cut, seated: Sequence[int]) -> Change:
    leaving = [player for player in seated if player not in due.through and player not in due.tied]
    return Change(leaving, [player for player in due.through if player not in seated], due.tied)


def seeded(players: Sequence[int], tables: int) -> list[list[int]]:
    """To and fro, so that the tables are equally strong: 1, 4, 5, 8 and 2, 3, 6, 7."""
    seats: list[list[int]] = [[] for _ in range(tables)]
    for seed, player in enumerate(players):
        lap, table = divmod(seed, tables)
        seats[-1 - table if lap % 2 else table].append(player)
    return seats
