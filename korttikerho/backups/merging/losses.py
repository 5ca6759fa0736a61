"""What going back to an older file would do to the club, in the leader's words."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from korttikerho.backups.merging import kinds
from korttikerho.backups.merging.plan import Conflict, Plan
from korttikerho.backups.merging.records import Record
from korttikerho.backups.merging.wording import Wording

_MOST_LISTED = 50
_LISTED_FIRST = (kinds.MEMBER, kinds.SITTING)


class Group(NamedTuple):
    title: str
    lines: list[tuple[str, str]]  # what each is about, and its contents
    more: int


def of(plan: Plan) -> list[Group]:
    removed = _wholes([plan.had[key] for key, then in plan.changes.items() if not then])
    revived = _wholes([then for key, then in plan.changes.items() if then and key not in plan.had])
    changed = [_change(plan.had[key], then) for key, then in plan.changes.items() if then and key in plan.had]
    changed += [
        _change(record, [record[0].blanked()]) for record in removed if record[0].table in kinds.MADE_WHEN_NEEDED
    ]
    changed += [
        _change([record[0].blanked()], record) for record in revived if record[0].table in kinds.MADE_WHEN_NEEDED
    ]
    groups = {
        _("These are removed"): [
            Conflict([record], []) for record in removed if record[0].table not in kinds.MADE_WHEN_NEEDED
        ],
        _("These change back"): [change for change in changed if change.columns or _table(change) == kinds.SITTING],
        _("These come back"): [
            Conflict([], [record]) for record in revived if record[0].table not in kinds.MADE_WHEN_NEEDED
        ],
    }
    return [_group(title, changes, Wording(plan)) for title, changes in groups.items() if changes]


def _wholes(records: list[Record]) -> list[Record]:
    """Less what only goes along with another of them, as its attendance does with an evening."""
    keys = {record[0].key for record in records}
    told = (record for record in records if kinds.is_asked_about(record[0].table))
    return [record for record in told if record[0].table == kinds.SITTING or keys.isdisjoint(record[0].refers_to())]


def _change(now: Record, then: Record) -> Conflict:
    table = now[0].table
    differing = (name for name in kinds.compared(table) if now[0].values[name] != then[0].values[name])
    return Conflict([now], [then], [name for name in differing if kinds.is_asked_about(table, name)])


def _table(change: Conflict) -> str:
    return (change.here or change.there)[0][0].table


def _group(title: str, changes: list[Conflict], wording: Wording) -> Group:
    lines = []
    for change in sorted(changes, key=lambda change: _table(change) not in _LISTED_FIRST)[:_MOST_LISTED]:
        has_contents = change.columns or _table(change) in (kinds.SITTING, kinds.PAYMENT)
        sides = [wording.side(side, change.columns) for side in (change.here, change.there) if side and has_contents]
        lines.append((wording.heading(change), " → ".join(sides)))
    return Group(title, lines, len(changes) - len(lines))
