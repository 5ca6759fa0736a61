"""Drawing tables: what a club wishes for, weighed in order of importance."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from random import Random
from typing import TypeVar

from scoring.seating.clubs import Clubs, dealt_evenly, fewest_mates, mates
from scoring.seating.search import Costs, Round, Search

Pair = tuple[int, int]
Value = TypeVar("Value")

# Each outweighs any likely sum of those below it.
_WISH = 10**17
_LADDER = 10**14
_CLUB_MATES = 10**11
_STANDING = 10**7
_MET_TONIGHT = 10**4
_ODD_TABLE_AGAIN = 100
_MET_THIS_SEASON = 1

EFFORT = 300_000


@dataclass(frozen=True)
class Wishes:
    met_tonight: Mapping[Pair, int] = field(default_factory=dict)  # how many times
    met_this_season: Mapping[Pair, int] = field(default_factory=dict)
    odd_tables: Mapping[int, int] = field(default_factory=dict)  # how many each has sat at
    fixed_tables: Mapping[int, int] = field(default_factory=dict)  # player → index of a table
    apart: Collection[Pair] = ()
    together: Collection[Pair] = ()
    ranks: Sequence[int] = ()  # by player. If given, the best sit at the first table, and so on down
    is_ladder: bool = False  # nobody leaves the table of their rank to avoid a club-mate
    clubs: Clubs = field(default_factory=dict)
    also_mates: Collection[Pair] = ()  # kept apart as club-mates are, though `clubs` does not make them so
    is_friendly: bool = False  # in pairs, partners are of one club

    def of_groups(self, groups: Sequence[Sequence[int]]) -> "Wishes":
        """For seating each of these as one player. What is wished of anyone else is left out."""
        group_of = {player: number for number, group in enumerate(groups) for player in group}

        def between(pairs: Iterable[Pair]) -> list[Pair]:
            both = ((group_of[one], group_of[other]) for one, other in pairs if one in group_of and other in group_of)
            return [(min(pair), max(pair)) for pair in both if pair[0] != pair[1]]

        def of_any(by_player: Mapping[int, Value]) -> dict[int, Value]:
            return {group_of[player]: value for player, value in by_player.items() if player in group_of}

        # Partners of two clubs have no one club, but may not meet a player of either.
        alike = (group for group in groups if len({self.clubs.get(player) for player in group}) == 1)
        clubs = {player: self.clubs[player] for group in alike for player in group if player in self.clubs}
        return replace(
            self,
            met_tonight=Counter(between(Counter(self.met_tonight).elements())),
            met_this_season=Counter(between(Counter(self.met_this_season).elements())),
            odd_tables=of_any(self.odd_tables),
            fixed_tables=of_any(self.fixed_tables),
            apart=between(self.apart),
            together=between(self.together),
            ranks=[min(self.ranks[player] for player in group) for group in groups] if self.ranks else (),
            clubs=of_any(clubs),
            also_mates=between(pair for pair in mates(self.clubs) if not all(player in clubs for player in pair)),
        )


def plan(sizes: Sequence[int], rounds: int, wishes: Wishes, random: Random, effort: int = EFFORT) -> list[Round]:
    """Everyone is seated in every round, whatever the wishes. Those that cannot all be met are met as far as found."""
    if not sizes:
        return [[] for _ in range(rounds)]
    start = [_first_try(sizes, wishes, random) for _ in range(rounds)]
    best = Search(start, _costs(sizes, wishes), random).best_plan(effort)
    return [[random.sample(table, len(table)) for table in tables] for tables in best]


def meetings(tables: Iterable[Iterable[int]]) -> Counter[Pair]:
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def _first_try(sizes: Sequence[int], wishes: Wishes, random: Random) -> Round:
    if wishes.clubs and not wishes.ranks:
        return dealt_evenly(sizes, wishes.clubs, random)
    players = random.sample(range(sum(sizes)), sum(sizes))
    queue = iter(sorted(players, key=wishes.ranks.__getitem__) if wishes.ranks else players)
    return [list(islice(queue, size)) for size in sizes]


def _costs(sizes: Sequence[int], wishes: Wishes) -> Costs:
    players = range(sum(sizes))
    meeting = [[0] * len(players) for _ in players]
    repeat = [[_MET_TONIGHT] * len(players) for _ in players]
    for met, weight in ((wishes.met_tonight, _MET_TONIGHT), (wishes.met_this_season, _MET_THIS_SEASON)):
        for (one, other), times in met.items():
            meeting[other][one] = meeting[one][other] = meeting[one][other] + weight * times
    for one, other in (*mates(wishes.clubs), *wishes.also_mates):
        meeting[other][one] = meeting[one][other] = meeting[one][other] + _CLUB_MATES
    for pairs, cost in ((wishes.apart, _WISH), (wishes.together, -_WISH)):
        for one, other in pairs:
            meeting[other][one] = meeting[one][other] = cost
            repeat[other][one] = repeat[one][other] = 0
    odd_tables = [wishes.odd_tables.get(player, 0) for player in players]
    odd_table = [_ODD_TABLE_AGAIN * (count - min(odd_tables)) for count in odd_tables]
    unavoidable = _CLUB_MATES * fewest_mates(len(sizes), wishes.clubs)
    return Costs(meeting, repeat, _table_costs(sizes, wishes), odd_table, _ODD_TABLE_AGAIN, unavoidable, _CLUB_MATES)


def _table_costs(sizes: Sequence[int], wishes: Wishes) -> list[list[int]]:
    tables = range(len(sizes))
    costs = [[0] * len(sizes) for _ in range(sum(sizes))]
    # Players who are level may take any of the tables that their rank spans.
    earned: dict[int, list[int]] = {}
    seats = (table for table, size in enumerate(sizes) for _ in range(size))
    for rank, table in zip(sorted(wishes.ranks), seats, strict=False):
        earned.setdefault(rank, []).append(table)
    weight = _LADDER if wishes.is_ladder else _STANDING
    for player, rank in enumerate(wishes.ranks):
        first, last = earned[rank][0], earned[rank][-1]
        costs[player] = [weight * max(first - table, table - last, 0) for table in tables]
    for player, fixed in wishes.fixed_tables.items():
        costs[player] = [0 if table == fixed else 2 * _WISH for table in tables]
    return costs
