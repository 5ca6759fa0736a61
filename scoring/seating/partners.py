"""Who plays with whom in each round, and who plays alone when the numbers do not go into tables of pairs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain, combinations
from random import Random

from scoring.seating.plan import EFFORT, Pair, Wishes, meetings, plan

Group = Sequence[int]  # a pair, or a player
Lineup = tuple[list[Group], list[Group]]  # one round's pairs, and those who play alone

_TRIES = 12  # pairing one round at a time can leave a small club no way to pair the last ones


def fixed_lineups(
    players: int, alone: int, rounds: int, fixed: Collection[Pair], wishes: Wishes, random: Random
) -> list[Lineup]:
    """Those with no partner here get one by lot, for all these rounds. Whole pairs take turns to play alone."""
    free = sorted(set(range(players)).difference(*fixed))
    odd_one: list[Group] = [[free.pop(random.randrange(len(free)))]] if len(free) % 2 else []
    pairs = [*fixed, *_paired(free, (), wishes, random)]
    turns, lineups = Counter[int](), []
    for _ in range(rounds):
        parted = _next_alone(pairs, alone // 2, turns, wishes, random)
        singles: list[Group] = [*odd_one, *([player] for player in chain(*parted))]
        lineups.append(([pair for pair in pairs if pair not in parted], singles))
    return lineups


def drawn_lineups(
    players: int, alone: int, rounds: int, former: Collection[Pair], wishes: Wishes, random: Random
) -> list[Lineup]:
    """Nobody has a `former` partner again, or one twice, as far as that is found possible."""
    tried = []
    for _ in range(_TRIES if len(former) + rounds * (players - alone) // 2 <= players * (players - 1) // 2 else 1):
        been, turns, lineups = Counter(former), Counter[int](), []
        for _ in range(rounds):
            singles = _next_alone([[player] for player in range(players)], alone, turns, wishes, random)
            pairs = _paired(sorted(set(range(players)).difference(*singles)), been, wishes, random)
            been += meetings(pairs)
            lineups.append((pairs, singles))
        tried.append((been.total() - len(been) - (len(former) - len(set(former))), lineups))
        if not tried[-1][0]:
            break
        wishes = replace(wishes, met_tonight={}, met_this_season={}, odd_tables={})  # they lead the same way again
    return min(tried, key=lambda attempt: attempt[0])[1]


def _next_alone(
    groups: Sequence[Group], count: int, turns: Counter[int], wishes: Wishes, random: Random
) -> list[Group]:
    """Those who have done so least, sparing anyone with a seating wish. Adds this to their `turns`."""
    wished = {*wishes.fixed_tables, *chain(*wishes.apart, *wishes.together)}

    def claim(group: Group) -> tuple[object, ...]:
        rank = wishes.ranks[group[0]] if wishes.ranks else 0
        return not wished.isdisjoint(group), turns[group[0]], wishes.odd_tables.get(group[0], 0), -rank

    chosen = sorted(random.sample(groups, len(groups)), key=claim)[:count]
    turns.update(chain(*chosen))
    return chosen


def _paired(players: Sequence[int], former: Collection[Pair], wishes: Wishes, random: Random) -> list[Group]:
    """In a friendly each club is paired by itself, and then those who were left over."""
    if not wishes.is_friendly:
        return _paired_freely(players, former, wishes, random)
    clubs: dict[object, list[int]] = defaultdict(list)
    for player in random.sample(players, len(players)):
        clubs[wishes.clubs.get(player)].append(player)
    left_over = [mates.pop() for mates in clubs.values() if len(mates) % 2]
    return [pair for group in (*clubs.values(), left_over) for pair in _paired_freely(group, former, wishes, random)]


def _paired_freely(players: Sequence[int], former: Collection[Pair], wishes: Wishes, random: Random) -> list[Group]:
    """A pair is a table of two, at which former partners and those bound to different tables may not meet."""
    bound = combinations(wishes.fixed_tables.items(), 2)
    elsewhere = [(one, other) for (one, table), (other, others) in bound if table != others]
    apart = replace(wishes, apart=[*wishes.apart, *former, *elsewhere], together=(), fixed_tables={})
    of_these = apart.of_groups([[player] for player in players])
    (tables,) = plan([2] * (len(players) // 2), 1, of_these, random, EFFORT // 10)
    return [[players[index] for index in table] for table in tables]
