"""A tabu search over swaps of two players in one round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

Round = list[list[int]]

_TABU_STEPS = (4, 40)
_PLAYERS_TRIED_A_STEP = 8


@dataclass(frozen=True)
class Costs:
    """What makes a plan worse, by player. A plan that costs only what is unavoidable cannot be bettered."""

    meeting: Sequence[Sequence[int]]  # of sitting with another; a negative one is the cost of not doing so
    repeat: Sequence[Sequence[int]]  # added to that by each of their meetings in the plan
    table: Sequence[Sequence[int]]  # of sitting at a table
    odd_table: Sequence[int]  # of sitting at a table unlike the first in size
    odd_repeat: int  # added to that by each such table in the plan
    unavoidable: int  # in each round, for club-mates who outnumber the tables
    of_mates: int  # what a pair of them costs: more than all lesser costs together


class Search:
    def __init__(self, start: Sequence[Round], costs: Costs, random: Random) -> None:
        self._costs, self._random = costs, random
        sizes, rounds = [len(table) for table in start[0]], len(start)
        self._players = range(sum(sizes))
        self._is_odd = [size != sizes[0] for size in sizes]
        # What one more meeting, or one more odd table, would cost as the plan stands.
        self._meeting = [list(row) for row in costs.meeting]
        self._odd = list(costs.odd_table)
        self._if_parted = [-sum(cost for cost in row if cost < 0) for row in costs.meeting]
        self._cost = rounds * (sum(self._if_parted) // 2 - costs.unavoidable)
        self._plan: list[Round] = [[[] for _ in sizes] for _ in range(rounds)]
        self._table_of = [[0] * len(self._players) for _ in range(rounds)]
        for round_, tables in enumerate(start):
            for table, seated in enumerate(tables):
                for player in seated:
                    self._sit(round_, player, table)

    def best_plan(self, effort: int) -> list[Round]:
        """`effort` counts work, not time, so a seed gives the same plan on any machine."""
        best, best_cost = self._copy(), self._cost
        tabu: dict[tuple[int, int, int], int] = {}
        work_a_step = len(self._players) * (len(self._plan) + _PLAYERS_TRIED_A_STEP)
        for step in range(effort // work_a_step if len(self._is_odd) > 1 else 0):
            if not best_cost:
                break
            allowed = (
                (change, swap)
                for change, swap in self._swaps()
                if tabu.get(swap, -1) < step or self._cost + change < best_cost
            )
            if swap := self._one_of_the_best(allowed):
                self._swap(*swap)
                tabu[swap] = tabu[swap[0], swap[2], swap[1]] = step + self._random.randint(*_TABU_STEPS)
                if self._cost < best_cost:
                    best, best_cost = self._copy(), self._cost
        return best

    def _swaps(self) -> Iterator[tuple[int, tuple[int, int, int]]]:
        """Every swap of a few players who cost something where they sit, with the change it would make."""
        paid = [[self._paid(round_, player) for player in self._players] for round_ in range(len(self._plan))]
        # While the clubs are spread as well as can be, sitting with a club-mate is no reason to move.
        excused = self._costs.of_mates if self._cost < self._costs.of_mates else 0
        troubled = [
            (round_, player)
            for round_, costs in enumerate(paid)
            for player in self._players
            if (cost := costs[player] + self._if_parted[player]) and (not excused or cost % excused)
        ]
        for round_, one in self._random.sample(troubled, min(len(troubled), _PLAYERS_TRIED_A_STEP)):
            home, with_one, paid_now = self._table_of[round_][one], self._meeting[one], paid[round_]
            mates = [self._meeting[mate] for mate in self._plan[round_][home] if mate != one]
            with_mates = list(map(sum, zip(*mates, strict=True)))
            for table, seated in enumerate(self._plan[round_]):
                if table == home:
                    continue
                moving = sum(map(with_one.__getitem__, seated)) + self._costs.table[one][table] - paid_now[one]
                for other in seated:
                    change = moving - with_one[other] + with_mates[other] + self._costs.table[other][home]
                    if self._is_odd[home] != self._is_odd[table]:
                        change += self._odd[one if self._is_odd[table] else other]
                    elif self._is_odd[home]:
                        change += self._odd[one] + self._odd[other] - 2 * self._costs.odd_repeat
                    yield change - paid_now[other], (round_, one, other)

    def _one_of_the_best(self, swaps: Iterator[tuple[int, tuple[int, int, int]]]) -> tuple[int, int, int] | None:
        weighed = list(swaps)
        least = min((change for change, _ in weighed), default=None)
        return None if least is None else self._random.choice([swap for change, swap in weighed if change == least])

    def _paid(self, round_: int, player: int) -> int:
        """What the plan would save if this player stood up."""
        table, meeting, repeat = self._table_of[round_][player], self._meeting[player], self._costs.repeat[player]
        cost = self._costs.table[player][table]
        for mate in self._plan[round_][table]:
            if mate != player:
                cost += meeting[mate] - repeat[mate]
        return cost + (self._odd[player] - self._costs.odd_repeat if self._is_odd[table] else 0)

    def _swap(self, round_: int, one: int, other: int) -> None:
        tables = self._stand(round_, one), self._stand(round_, other)
        self._sit(round_, one, tables[1])
        self._sit(round_, other, tables[0])

    def _sit(self, round_: int, player: int, table: int) -> None:
        self._table_of[round_][player] = table
        self._count(round_, player, 1)
        self._plan[round_][table].append(player)
        self._cost += self._paid(round_, player)

    def _stand(self, round_: int, player: int) -> int:
        table = self._table_of[round_][player]
        self._cost -= self._paid(round_, player)
        self._plan[round_][table].remove(player)
        self._count(round_, player, -1)
        return table

    def _count(self, round_: int, player: int, times: int) -> None:
        table = self._table_of[round_][player]
        for mate in self._plan[round_][table]:
            self._meeting[player][mate] += times * self._costs.repeat[player][mate]
            self._meeting[mate][player] = self._meeting[player][mate]
        if self._is_odd[table]:
            self._odd[player] += times * self._costs.odd_repeat

    def _copy(self) -> list[Round]:
        return [[table[:] for table in round_] for round_ in self._plan]
