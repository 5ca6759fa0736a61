"""From an evening's people and history to the planner, and its plan back into sittings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count
from random import Random

from django.db.models import Q

from clubs.models import Member
from games import store
from games.evenings.progress import Progress
from games.leagues.competition import Competition
from games.leagues.history import history_of
from games.leagues.periods import Period
from games.models import Attendance, Evening, FixedTable, HouseRules, Pairing, Seat, Term
from scoring.seating.plan import EFFORT, Wishes, meetings, plan
from scoring.seating.sizes import table_sizes

_TONIGHTS_ODD_TABLE = 3  # counts as this many earlier in the season


def draw(evening: Evening, first_round: int, rounds: int, game_key: str, *, by_standing: bool = False) -> None:
    """Replaces that round and all after it. No game may have been recorded in them."""
    evening.sittings.filter(round__gte=first_round).delete()
    houses, groups = HouseRules.of(evening.club), _by_game(evening, game_key)
    fixed = {own.member_id: own.table for own in FixedTable.objects.filter(member__club=evening.club)}
    reserved = {fixed[member.pk] for members in groups.values() for member in members if member.pk in fixed}
    free_numbers, taken = (number for number in count(1) if number not in reserved), set[int]()
    for key, members in groups.items():
        house = houses[key]
        sizes = table_sizes(len(members), house.table_sizes, house.table_size)
        # A stock so large that these players cannot be split for it is told when a result is entered.
        sizes = sizes or table_sizes(len(members), house.card_game.players, house.table_size)
        own = sorted({fixed[member.pk] for member in members if member.pk in fixed} - taken)[: len(sizes)]
        numbers = sorted([*own, *(next(free_numbers) for _ in sizes[len(own) :])])
        taken.update(numbers)
        at_table = {index: numbers.index(fixed[m.pk]) for index, m in enumerate(members) if fixed.get(m.pk) in numbers}
        wishes = _wishes(evening, house, members, at_table, _ranks(evening, house, members) if by_standing else ())
        for round_, tables in enumerate(plan(sizes, rounds, wishes, Random(), min(rounds, 4) * EFFORT), first_round):
            for number, table in zip(numbers, tables, strict=True):
                seated = [members[index] for index in table]
                store.add_sitting(evening, house.card_game, seated, round=round_, table=number)


def _by_game(evening: Evening, game_key: str) -> dict[str, list[Member]]:
    groups: dict[str, list[Member]] = defaultdict(list)
    for own in Progress(evening).attendances:
        if not own.has_left and own.plays != Attendance.SITS_OUT:
            groups[own.plays or game_key].append(own.member)
    # Someone alone in wanting a game plays the other one rather than none.
    for key in sorted(groups, key=lambda key: key == game_key):
        if len(groups[key]) == 1 and len(groups) > 1:
            alone = groups.pop(key)
            max(groups.values(), key=len).extend(alone)
    return groups


def _wishes(
    evening: Evening, house: HouseRules, members: Sequence[Member], at_table: dict[int, int], ranks: Sequence[int]
) -> Wishes:
    index = {member.pk: number for number, member in enumerate(members)}
    # Earlier tables count if they played; tonight's also while their slips are still to come.
    seats = Seat.objects.filter(
        Q(sitting__evening=evening) | Q(sitting__games__isnull=False),
        sitting__evening__club=evening.club,
        sitting__evening__date__range=(Term.HALF_YEAR.around(evening.date)[0], evening.date),
    )
    tables: dict[tuple[int, bool], set[int]] = defaultdict(set)
    for sitting, on, member in seats.values_list("sitting", "sitting__evening", "member"):
        tables[sitting, on == evening.pk].add(member)
    met: dict[bool, list[list[int]]] = {True: [], False: []}
    odd_tables: Counter[int] = Counter()
    for (_, is_tonight), seated in tables.items():
        met[is_tonight].append(here := [index[member] for member in seated if member in index])
        if len(seated) != house.table_size:
            odd_tables.update(dict.fromkeys(here, _TONIGHTS_ODD_TABLE if is_tonight else 1))
    pairs: dict[bool, list[tuple[int, int]]] = {True: [], False: []}
    for pair in Pairing.objects.filter(one__in=members, other__in=members):
        pairs[pair.together].append((index[pair.one_id], index[pair.other_id]))
    return Wishes(meetings(met[True]), meetings(met[False]), odd_tables, at_table, pairs[False], pairs[True], ranks)


def _ranks(evening: Evening, house: HouseRules, members: Sequence[Member]) -> list[int]:
    """By tonight's table, or before there is one by the league's. Those on neither come last."""
    history = history_of(evening.club, house.game_key)
    tonight = Competition(history, Period.of_evening(evening)).standings().ranks
    ranks = tonight or Competition(history, history.latest_season()).standings().ranks
    return [ranks.get(member.pk) or len(ranks) + 1 for member in members]
