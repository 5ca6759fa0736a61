"""Tables of later rounds that withdrawals have left too small."""

from collections import defaultdict

from games.evenings.progress import Progress
from games.evenings.seating.pairs import sizes_for
from games.models import HouseRules, Sitting
from scoring.seating.sizes import table_sizes

_A_DUEL = 2


def thin_tables(progress: Progress) -> list[Sitting]:
    """Smaller than a new draw would make any, or down to two in a club that prefers more, or short of a partner."""
    planned: dict[tuple[int | None, str], list[Sitting]] = defaultdict(list)
    for state in progress.tables:
        if (state.sitting.round or 0) > progress.evening.round and not state.games:
            planned[state.sitting.round, state.sitting.game_key].append(state.sitting)
    houses = HouseRules.of(progress.evening.club) if planned else {}
    thin = []
    for (_round, game_key), tables in planned.items():
        house, players = houses[game_key].on(progress.evening), sum(len(sitting.members) for sitting in tables)
        if any(sitting.in_pairs for sitting in tables):
            alone = [sitting for sitting in tables if sitting.in_pairs and not sitting.sides.in_pairs]
            thin += (
                alone if sum(len(sitting.members) for sitting in alone) > sum(sizes_for(house, players).alone) else []
            )
            continue
        least = min(table_sizes(players, house.table_sizes, house.table_size), default=house.table_sizes[0])
        before = sum(len(state.sitting.members) for state in progress.current if state.sitting.game_key == game_key)
        if players < before and house.table_size > _A_DUEL:
            least = max(least, _A_DUEL + 1)
        thin += [sitting for sitting in tables if len(sitting.members) < least]
    return thin
