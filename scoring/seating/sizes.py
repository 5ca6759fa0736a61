"""How many tables, and how many at each."""


def table_sizes(players: int, allowed: range, preferred: int) -> list[int]:
    """Everyone at a legal table, as near the preferred size as can be. Empty if there are too few for one."""
    splits = (_even_split(players, tables) for tables in range(1, players // allowed[0] + 1))
    legal = [sizes for sizes in splits if sizes[0] in allowed]
    best = min(legal, key=lambda sizes: sum(size * (size - preferred) ** 2 for size in sizes), default=[])
    return sorted(best, key=lambda size: abs(size - preferred))


def _even_split(players: int, tables: int) -> list[int]:
    size, extra = divmod(players, tables)
    return [size + 1] * extra + [size] * (tables - extra)
