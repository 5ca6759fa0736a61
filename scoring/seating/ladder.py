"""A ladder: each table's winner moves up to the next, and its last player down."""

from collections.abc import Mapping, Sequence
from math import inf
from random import Random

Places = Mapping[int, int | None]  # of a table's players; None where it is not known


def ladder_ranks(tables: Sequence[Places], players: int) -> list[int]:
    """By player, from the last round's tables, the top one first. Seating in this order makes the moves.

    A winner goes in above the other players of the table before, which pushes the last of them down. So shared wins,
    tables of any size and leavers need no rule of their own. Whoever did not play begins at the bottom.
    """
    rungs: dict[int, tuple[float, float]] = {}
    for number, places in enumerate(tables):
        has_winner = len(set(places.values())) > 1
        for player, place in places.items():
            rungs[player] = (number - 1, 0) if has_winner and place == 1 else (number, place or inf)
    everyone = [rungs.get(player, (inf, inf)) for player in range(players)]
    ranks = {rung: rank for rank, rung in enumerate(sorted(set(everyone)), start=1)}
    return [ranks[rung] for rung in everyone]


def tables_earned(ranks: Sequence[int], sizes: Sequence[int], random: Random) -> list[int]:
    """By player. As ranks, they let partners be drawn freely at a table, and from no other."""
    in_order = sorted(random.sample(range(len(ranks)), len(ranks)), key=ranks.__getitem__)
    table_of = dict(zip(in_order, (table for table, size in enumerate(sizes) for _ in range(size)), strict=True))
    return [table_of[player] for player in range(len(ranks))]
