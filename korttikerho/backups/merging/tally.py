"""How much a plan brings, to tell the leader."""

from korttikerho.backups.merging import kinds
from korttikerho.backups.merging.plan import Plan
from korttikerho.backups.merging.records import Key, Record


def of(plan: Plan) -> dict[str, object]:
    written = [record for record in plan.changes.values() if record]
    games = {game for record in written for game, *_state in _games(record) - _games(plan.had.get(record[0].key, []))}
    rows = [record[0] for record in written if record[0].table in (kinds.MEMBER, kinds.DETAILS)]
    return {"games": len(games), "people": len({row.values.get("member", row.key) for row in rows})}


def _games(record: Record) -> set[tuple[Key, object]]:
    """Each game, alone and with each of its results."""
    games: set[tuple[Key, object]] = {(row.key, None) for row in record if row.table == kinds.GAME}
    return games | {(row.values["game"], row.values["created_at"]) for row in record if row.table == kinds.RESULT}
