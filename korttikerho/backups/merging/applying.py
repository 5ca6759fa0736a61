"""Writing a plan's changes, and only those. Call it in a transaction, on the club as the plan read it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import Model, QuerySet

from clubs.models import Club, User
from korttikerho.backups.club_file import add_author
from korttikerho.backups.contents import USER
from korttikerho.backups.merging import clashes, kinds
from korttikerho.backups.merging.plan import Plan
from korttikerho.backups.merging.records import Key, Row
from korttikerho.backups.writing import rows_of

_A_BATCH = 500


class Writer:
    def __init__(self, club: Club, plan: Plan) -> None:
        self._club, self._plan = club, plan
        self._written, self._removed = defaultdict[str, list[Row]](list), defaultdict[str, list[Key]](list)
        for key, record in plan.changes.items():
            for row in record or ():
                self._written[row.table].append(row)
            if not record:
                self._removed[plan.had[key][0].table].append(key)
        self._pks = dict(self._stored_keys())
        self._authors = {user.username: user for user in rows_of(User, club.pk)}
        self._authors |= {user.username: user for user in User.objects.filter(roles__club=club)}
        self.new_authors: list[User] = []

    def write(self) -> None:
        """What others refer to is removed last, once they refer to something else."""
        last_first = list(reversed(kinds.tables()))
        sittings = [row.key for row in self._written[kinds.SITTING] if row.key in self._pks]
        for table in last_first:
            if (parent := kinds.hangs_by(table)) and kinds.references(table)[parent] == kinds.SITTING:
                self._delete(table, sittings, parent)
        first = [table for table in last_first if table == kinds.SITTING or not kinds.is_referred_to(table)]
        for table in first:
            self._delete(table, self._removed[table])
        with clashes.one_open_evening(self._club) as opened:
            for table in kinds.tables():
                self._save(table, opened)
            for table in (table for table in last_first if table not in first):
                self._delete(table, self._removed[table])
        clashes.hold_evenings_with_games(self._club)

    def saved(self, table: str) -> list[int]:
        return [self._pks[row.values["member"] if table == kinds.DETAILS else row.key] for row in self._written[table]]

    def _stored_keys(self) -> Iterator[tuple[Key, int]]:
        changed = {table for rows in (self._written, self._removed) for table in rows}
        for table in changed.union(*(kinds.references(source).values() for source in changed)) - {USER}:
            if not kinds.hangs_by(table):
                pks = rows_of(kinds.tables()[table], self._club.pk).values_list("pk", flat=True)
                yield from zip(self._plan.here.keys[table], pks, strict=True)

    def _delete(self, table: str, keys: list[Key], by: str = "pk") -> None:
        for start in range(0, len(keys), _A_BATCH):
            _stored(table).filter(**{f"{by}__in": [self._pks[key] for key in keys[start : start + _A_BATCH]]}).delete()

    def _save(self, table: str, opened: list[Model]) -> None:
        pairs = [(row, self._instance(row)) for row in self._written[table]]
        fitting = {id(instance) for instance in clashes.made_to_fit([instance for _row, instance in pairs], opened)}
        new = [(row, instance) for row, instance in pairs if id(instance) in fitting and row.key not in self._pks]
        for row, instance in pairs:
            if id(instance) in fitting and row.key in self._pks:
                had = self._plan.had[row.key][0].values
                fields = [kinds.columns(table)[name] for name in kinds.compared(table) if row.values[name] != had[name]]
                if changes := {field.attname: getattr(instance, field.attname) for field in fields}:
                    _stored(table).filter(pk=instance.pk).update(**changes)
        for start in range(0, len(new), _A_BATCH):
            _stored(table).bulk_create([instance for _row, instance in new[start : start + _A_BATCH]])
        self._pks |= {row.key: instance.pk for row, instance in new if row.key}

    def _instance(self, row: Row) -> Model:
        values = {
            field.attname: self._pk_of(row.values[name]) if field.is_relation else row.values[name]
            for name, field in kinds.columns(row.table).items()
        }
        instance = kinds.tables()[row.table](**values)
        instance.pk = self._pks.get(row.key, instance.pk)
        return instance

    def _pk_of(self, key: Key | None) -> int | None:
        if key is None or not key.startswith(f"{USER} "):
            return self._pks[key] if key else None
        username = key.removeprefix(f"{USER} ")
        if username not in self._authors:
            self._authors[username] = add_author(username)
            self.new_authors.append(self._authors[username])
        return self._authors[username].pk


def _stored(table: str) -> QuerySet[Any]:
    """By the default manager, which raises revisions."""
    return kinds.tables()[table]._default_manager.all()
