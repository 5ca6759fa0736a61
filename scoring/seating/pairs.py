"""Drawing tables for a game in pairs: first the partners, then the pairs as the planner seats players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations, product
from random import Random
from typing import NamedTuple

from scoring.seating.partners import Group, Lineup
from scoring.seating.plan import Wishes, plan
from scoring.seating.search import Round
from scoring.seating.sizes import table_sizes
from scoring.sides import seated_opposite


class Sizes(NamedTuple):
    """The players at each table. Those in pairs come first."""

    in_pairs: list[int]
    alone: list[int]


def sizes_in_pairs(players: int, pair_tables: Sequence[int], allowed_alone: range, preferred: int) -> Sizes:
    """As few as can be play alone: with an odd number of players, usually one table of three."""
    pairs_allowed = range(2, max(pair_tables, default=0) // 2 + 1)
    for paired in range(players - players % 2, 3, -2) if pair_tables else ():
        pairs = table_sizes(paired // 2, pairs_allowed, preferred // 2)
        alone = table_sizes(players - paired, allowed_alone, preferred)
        if pairs and paired + sum(alone) == players:
            return Sizes([2 * count for count in pairs], alone)
    return Sizes([], table_sizes(players, allowed_alone, preferred))


def plan_in_pairs(sizes: Sizes, lineups: Sequence[Lineup], wishes: Wishes, random: Random) -> list[Round]:
    """Each table in seat order. Only opponents count as having met."""
    rounds, first_alone = [], len(sizes.in_pairs)
    fixed = wishes.fixed_tables.items()
    for_pairs = {player: table for player, table in fixed if table < first_alone}
    for_alone = {player: table - first_alone for player, table in fixed if table >= first_alone}
    for pairs, alone in lineups:
        tables = _seated([size // 2 for size in sizes.in_pairs], pairs, replace(wishes, fixed_tables=for_pairs), random)
        others = _seated(sizes.alone, alone, replace(wishes, fixed_tables=for_alone), random)
        in_seat_order = [seated_opposite([*chain(*table)]) for table in tables]
        rounds.append(in_seat_order + [[*chain(*table)] for table in others])
        met, odd = Counter(wishes.met_tonight), Counter(wishes.odd_tables)
        for table in (*tables, *others):
            met.update((min(two), max(two)) for sides in combinations(table, 2) for two in product(*sides))
        odd.update(player for table in tables if len(table) != len(tables[0]) for player in chain(*table))
        wishes = replace(wishes, met_tonight=met, odd_tables=odd)
    return rounds


def _seated(sizes: Sequence[int], groups: Sequence[Group], wishes: Wishes, random: Random) -> list[list[Group]]:
    (tables,) = plan(sizes, 1, wishes.of_groups(groups), random)
    return [[groups[index] for index in table] for table in tables]
