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
        house, players = houses[game_key].on(progress.evening), sum(len(own.members) for own in tables)
        if any(own.in_pairs for own in tables):
            alone = [own for own in tables if own.in_pairs and not own.sides.in_pairs]
            thin += alone if sum(len(own.members) for own in alone) > sum(sizes_for(house, players).alone) else []
            continue
        least = min(table_sizes(players, house.table_sizes, house.table_size), default=house.table_sizes[0])
        before = sum(len(own.sitting.members) for own in progress.current if own.sitting.game_key == game_key)
        if players < before and house.table_size > _A_DUEL:
            least = max(least, _A_DUEL + 1)
        thin += [own for own in tables if len(own.members) < least]
    return thin
