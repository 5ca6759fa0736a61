"""A table whose games have changed in both copies, taken deal by deal."""

from collections.abc import Callable, Iterable

from korttikerho.backups.merging import kinds
from korttikerho.backups.merging.records import Key, Record, Row

Deals = dict[Key, list[Row]]  # each game's own row first
Choose = Callable[[Record, Record, bool], tuple[bool, bool]]  # whether each stays; it is told if both may

_ON_A_SLIP = ("is_void", "ending", "seat", "place", "score", "cards_left")


def parted(table: Record) -> tuple[list[Row], Deals]:
    """The table's own rows, and its games'."""
    whose, parts = {table[0].key: ""}, {"": [table[0]]}
    for row in table[1:]:
        part = row.key if row.table == kinds.GAME else whose[row.values[kinds.hangs_by(row.table) or ""]]
        whose[row.key] = part
        parts.setdefault(part, []).append(row)
    return parts.pop(""), parts


def merged(here: Record, there: Record, earlier: Record, choose: Choose) -> Record | None:
    """None if the seats or the table itself are in dispute, since figures and moves name seats."""
    (own, ours), (their_own, theirs), (old_own, old) = map(parted, (here, there, earlier))
    head = _changed_one(own[:1], their_own[:1], old_own[:1])
    if not head or not _are_alike(own[1:], their_own[1:]) or not old.keys() <= ours.keys() & theirs.keys():
        return None

    def shown(games: Iterable[list[Row]]) -> Record:
        return [*head, *own[1:], *(row for game in games for row in game)]

    kept: Deals = {}
    for key in (key for key in ours if key in theirs):
        game = _changed_one(ours[key], theirs[key], old.get(key, []))
        kept[key] = game or (theirs if choose(shown([ours[key]]), shown([theirs[key]]), False)[1] else ours)[key]
    added_here = {key: game for key, game in ours.items() if key not in theirs}
    added_there = [game for key, game in theirs.items() if key not in ours]
    for key, game in list(added_here.items()):
        if twin := next((other for other in added_there if _is_only_a_copy(other, game)), None):
            added_there.remove(twin)
            kept[key] = added_here.pop(key)
    stays = choose(shown(added_here.values()), shown(added_there), True) if added_here and added_there else (True, True)
    games = [*kept.values(), *(added_here.values() if stays[0] else ())]
    for game in added_there if stays[1] else ():
        games.append(_numbered_apart(game, {other[0].values["deal_number"] for other in games}))
    return shown(games)


def _changed_one(ours: list[Row], theirs: list[Row], earlier: list[Row]) -> list[Row]:
    """No rows if both have changed."""
    if _are_alike(theirs, earlier) or _are_alike(theirs, ours):
        return ours
    return theirs if _are_alike(ours, earlier) else []


def _are_alike(one: list[Row], other: list[Row]) -> bool:
    def compared(rows: list[Row]) -> list[object]:
        return [(row.key, *(row.values[name] for name in kinds.compared(row.table))) for row in rows]

    return compared(one) == compared(other)


def _is_only_a_copy(game: list[Row], of: list[Row]) -> bool:
    """The same slip typed for the same deal, with no moves or history that would be lost."""

    def slip(rows: list[Row]) -> list[object]:
        told = [(row.table, row.values.get(name)) for row in rows for name in _ON_A_SLIP]
        return [rows[0].values["evening"], rows[0].values["deal_number"], *told]

    return slip(game) == slip(of) and {row.table for row in game} == {kinds.GAME, kinds.RESULT, kinds.PLACING}


def _numbered_apart(game: list[Row], taken: set[int]) -> list[Row]:
    own, *rest = game
    return (
        [own._replace(values=own.values | {"deal_number": max(taken) + 1}), *rest]
        if own.values["deal_number"] in taken
        else game
    )
