"""Spreading each club over the tables, which parts club-mates and shares a friendly's tables evenly."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from math import comb
from random import Random

Clubs = Mapping[int, Hashable]  # player → their club, for those who have one


def numbered_by_club(sizes: Iterable[int]) -> Clubs:
    return dict(enumerate(club for club, size in enumerate(sizes) for _ in range(size)))


def mates(clubs: Clubs) -> list[tuple[int, int]]:
    return [(one, other) for one, other in combinations(clubs, 2) if clubs[one] == clubs[other]]


def mates_at(table: Iterable[int], clubs: Clubs) -> int:
    """How many pairs of club-mates a table has."""
    return sum(comb(count, 2) for count in Counter(clubs[player] for player in table if player in clubs).values())


def is_shared_evenly(table: Iterable[int], clubs: Clubs) -> bool:
    """No club has two seats more than another."""
    seats = Counter(clubs[player] for player in table if player in clubs)
    return all(count <= seats[other] + 1 for count in seats.values() for other in set(clubs.values()))


def fewest_mates(tables: int, clubs: Clubs) -> int:
    """The pairs that a round cannot be without, since some club has more players than there are tables."""
    shares = (divmod(size, tables) for size in Counter(clubs.values()).values())
    return sum(tables * comb(each, 2) + extra * each for each, extra in shares)


def dealt_evenly(sizes: Sequence[int], clubs: Clubs, random: Random) -> list[list[int]]:
    """Club after club is dealt round the tables like cards, which leaves just the `fewest_mates`."""
    players = random.sample(range(sum(sizes)), sum(sizes))
    turn = {club: random.random() for club in dict.fromkeys(clubs.values())}
    players.sort(key=lambda player: turn[clubs[player]] if player in clubs else 1)
    largest_first = sorted(range(len(sizes)), key=lambda table: -sizes[table])
    seats = [table for seat in range(max(sizes)) for table in largest_first if seat < sizes[table]]
    tables: list[list[int]] = [[] for _ in sizes]
    for player, table in zip(players, seats, strict=True):
        tables[table].append(player)
    return tables
