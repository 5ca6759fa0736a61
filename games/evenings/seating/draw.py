"""From an evening's people and history to the planner, and its plan back into sittings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from random import Random
from typing import NamedTuple

from django.db.models import Q

from clubs.models import Member
from games import store
from games.evenings.progress import Progress
from games.evenings.seating.pairs import draw_in_pairs, sizes_for
from games.evenings.seating.ranks import Method, ranks_for
from games.models import Championship, Evening, FixedTable, HouseRules, Pairing, Seat, Sitting, Term
from scoring.seating.plan import EFFORT, Pair, Wishes, meetings, plan
from scoring.seating.sizes import table_sizes
from scoring.sides import Sides

_TONIGHTS_ODD_TABLE = 3  # counts as this many earlier in the season

Groups = dict[str, list[Member]]  # by the key of the game that they play


class Drawn(NamedTuple):
    sitting: Sitting  # not saved yet
    members: Sequence[Member]


def draw(evening: Evening, groups: Groups, first_round: int, rounds: int, method: Method = Method.MIX) -> list[Drawn]:
    """Tables to replace that round and all after it. It can take seconds, so it seats nobody and needs no lock."""
    houses, drawn = HouseRules.of(evening.club), []
    championship = Championship.of(evening)
    teams = championship.team_of() if championship else {}
    is_friendly = bool(championship and championship.is_friendly)
    fixed = {
        fixed_table.member_id: fixed_table.table for fixed_table in FixedTable.objects.filter(member__club=evening.club)
    }
    reserved = {fixed[member.pk] for members in groups.values() for member in members if member.pk in fixed}
    free_numbers, taken = (number for number in count(1) if number not in reserved), set[int]()
    for key, members in groups.items():
        house = houses[key].on(evening)
        sizes = table_sizes(len(members), house.table_sizes, house.table_size)
        # A stock so large that these players cannot be split for it is told when a result is entered.
        sizes = sizes or table_sizes(len(members), house.card_game.players, house.table_size)
        pair_sizes = [*chain(*sizes_for(house, len(members)))] if house.plays_in_pairs else []
        sizes = pair_sizes or sizes
        fixed_numbers = sorted({fixed[member.pk] for member in members if member.pk in fixed} - taken)[: len(sizes)]
        numbers = sorted([*fixed_numbers, *(next(free_numbers) for _ in sizes[len(fixed_numbers) :])])
        taken.update(numbers)
        at_table = {index: numbers.index(fixed[m.pk]) for index, m in enumerate(members) if fixed.get(m.pk) in numbers}
        wishes = replace(
            _wishes(evening, first_round, house, members),
            fixed_tables=at_table,
            ranks=ranks_for(method, evening, first_round, key, members),
            is_ladder=method is Method.LADDER and not is_friendly,  # there it gives way to sharing the tables
            is_friendly=is_friendly,
            clubs={index: teams[member.pk] for index, member in enumerate(members) if member.pk in teams},
        )
        if pair_sizes:
            planned = draw_in_pairs(evening, house, members, range(first_round, first_round + rounds), wishes, Random())
        else:
            planned = plan(sizes, rounds, wishes, Random(), min(rounds, 4) * EFFORT)
        for round_, tables in enumerate(planned, first_round):
            for number, table in zip(numbers, tables, strict=True):
                sitting = Sitting(evening=evening, game_key=key, round=round_, table=number, in_pairs=bool(pair_sizes))
                drawn.append(Drawn(sitting, [members[index] for index in table]))
    return drawn


def seat(drawn: Sequence[Drawn]) -> None:
    Sitting.objects.bulk_create(table.sitting for table in drawn)
    Seat.objects.bulk_create(one for table in drawn for one in store.seats_of(*table))


def players_by_game(evening: Evening, game_key: str) -> Groups:
    groups: Groups = defaultdict(list)
    for attendance in Progress(evening).wanting_to_play:
        groups[attendance.plays or game_key].append(attendance.member)
    # Someone alone in wanting a game plays the other one rather than none.
    for key in sorted(groups, key=lambda key: key == game_key):
        if len(groups[key]) == 1 and len(groups) > 1:
            alone = groups.pop(key)
            max(groups.values(), key=len).extend(alone)
    return groups


def _wishes(evening: Evening, first_round: int, house: HouseRules, members: Sequence[Member]) -> Wishes:
    index = {member.pk: number for number, member in enumerate(members)}
    # Earlier tables count if they played; tonight's also while their slips are still to come.
    seats = Seat.objects.filter(
        Q(sitting__evening=evening) | Q(sitting__games__isnull=False),
        sitting__evening__club=evening.club,
        sitting__evening__date__range=(Term.HALF_YEAR.around(evening.date)[0], evening.date),
    ).exclude(sitting__in=evening.sittings.filter(round__gte=first_round))
    tables: dict[tuple[int, bool, bool], list[int]] = defaultdict(list)
    for sitting, on, in_pairs, member in seats.values_list(
        "sitting", "sitting__evening", "sitting__in_pairs", "member"
    ):
        tables[sitting, on == evening.pk, in_pairs].append(member)
    met: dict[bool, Counter[Pair]] = {True: Counter(), False: Counter()}
    odd_tables: Counter[int] = Counter()
    for (_, is_tonight, in_pairs), seated in tables.items():
        met[is_tonight].update(meetings([here := [index[member] for member in seated if member in index]]))
        if in_pairs and len(seated) in house.card_game.pair_tables:  # partners have not met
            sides = Sides(len(seated), in_pairs).grouped(seated)
            met[is_tonight].subtract(meetings([index[member] for member in side if member in index] for side in sides))
        if len(seated) != house.table_size:
            odd_tables.update(dict.fromkeys(here, _TONIGHTS_ODD_TABLE if is_tonight else 1))
    pairs: dict[bool, list[tuple[int, int]]] = {True: [], False: []}
    for pair in Pairing.objects.filter(one__in=members, other__in=members):
        pairs[pair.together].append((index[pair.one_id], index[pair.other_id]))
    return Wishes(met[True], met[False], odd_tables, apart=pairs[False], together=pairs[True])
