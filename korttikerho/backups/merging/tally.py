"""How much a plan brings, to tell the leader."""

from datetime import date

from korttikerho.backups.merging import deals, kinds
from korttikerho.backups.merging.plan import Plan
from korttikerho.backups.merging.records import Key, Record, Row


def of(plan: Plan) -> dict[str, object]:
    written = [record for record in plan.changes.values() if record]
    games = {game for record in written for game, *_state in _games(record) - _games(plan.had.get(record[0].key, []))}
    rows = [record[0] for record in written if record[0].table in (kinds.MEMBER, kinds.DETAILS)]
    return {"games": len(games), "people": len({row.values.get("member", row.key) for row in rows})}


def removed_games(plan: Plan) -> list[Record]:
    """Each table that has lost games, with those alone."""
    staying = {row.key for record in plan.changes.values() for row in record or () if row.table == kinds.GAME}
    changed = (plan.had[key] for key in plan.changes if key in plan.had)
    removed = []
    for own, games in (deals.parted(record) for record in changed if record[0].table == kinds.SITTING):
        if rows := [row for key, game in games.items() if key not in staying for row in game]:
            removed.append(own + rows)
    return removed


def days_with_two_evenings(plan: Plan) -> list[date]:
    """Each computer began one of its own, and they could not be offered for joining."""
    asked = {conflict.here[0][0].values["date"] for conflict in plan.conflicts if conflict.is_of_two_evenings}
    ours, theirs = (
        {row.values["date"] for key, row in one.named.items() if row.table == kinds.EVENING and key not in other.named}
        for one, other in ((plan.here, plan.there), (plan.there, plan.here))
    )
    gone = {
        plan.had[key][0].values["date"]
        for key, now in plan.changes.items()
        if not now and plan.had[key][0].table == kinds.EVENING
    }
    added = {
        record[0].values["date"] for record in plan.changes.values() if record and record[0].table == kinds.EVENING
    }
    return sorted(ours & theirs & added - asked - gone)


def people_added_twice(plan: Plan) -> list[str]:
    """Each computer added someone of that name."""
    ours, theirs = (
        {row.values["sort_key"]: row for key, row in one.named.items() if _is_a_person(row) and key not in other.named}
        for one, other in ((plan.here, plan.there), (plan.there, plan.here))
    )
    both = (theirs[name] for name in sorted(ours.keys() & theirs.keys()) if plan.changes.get(theirs[name].key))
    return [f"{row.values['given_name']} {row.values['family_name']}".strip() for row in both]


def _is_a_person(row: Row) -> bool:
    return row.table == kinds.MEMBER and not row.values["is_erased"]


def _games(record: Record) -> set[tuple[Key, object]]:
    """Each game, alone and with each of its results."""
    games: set[tuple[Key, object]] = {(row.key, None) for row in record if row.table == kinds.GAME}
    return games | {(row.values["game"], row.values["created_at"]) for row in record if row.table == kinds.RESULT}
