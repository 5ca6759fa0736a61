"""A club's file as records that can be told on any computer. A record is one row, or a sitting with all its parts.

Ten years' rows would not fit in memory three times, so a record is only a digest until it is asked for.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from contextlib import contextmanager
from typing import Any, NamedTuple

from korttikerho.backups.contents import USER
from korttikerho.backups.errors import DamagedBackupError
from korttikerho.backups.loading import BAD_VALUE, check_columns, of_line
from korttikerho.backups.merging import kinds
from korttikerho.backups.reading import Backup

Key = str  # the table, and the values that the row is known by

_spelled = json.JSONEncoder(sort_keys=True, check_circular=False).encode


class Row(NamedTuple):
    table: str
    key: Key
    values: dict[str, Any]  # a reference is the other row's key

    def refers_to(self) -> set[Key]:
        return {self.values[name] for name in kinds.references(self.table)} - {None}

    def blanked(self) -> "Row":
        fields = kinds.columns(self.table).items()
        defaults = {name: field.get_default() for name, field in fields if not field.is_relation}
        return self._replace(values=self.values | defaults)


Record = list[Row]  # its own row first


class Records:
    """Raises `DamagedBackupError`."""

    def __init__(self, backup: Backup) -> None:
        check_columns(backup)
        self._backup = backup
        self.digests: dict[Key, int] = defaultdict(int)
        self.keys: dict[str, list[Key]] = {}  # this and the next: by table, in the order of its lines
        self._records: dict[str, list[Key]] = {}
        self.named: dict[Key, Row] = {}  # the few that many refer to, such as members and evenings
        for table in kinds.tables():
            with _refusing_bad_values(table):
                self._take_in(table)
        self.digests = dict(self.digests)

    def read(self, wanted: Set[Key]) -> dict[Key, Record]:
        found = defaultdict(list)
        for table in (table for table, records in self._records.items() if not wanted.isdisjoint(records)):
            with _refusing_bad_values(table):
                for line, key, record in zip(
                    self._backup.lines(table), self.keys[table], self._records[table], strict=True
                ):
                    if record in wanted:
                        found[record].append(_row(table, key, self._with_keys(table, self._values(table, line))))
        return dict(found)

    def _take_in(self, table: str) -> None:
        keys, records = self.keys.setdefault(table, []), self._records.setdefault(table, [])
        parent, compared, is_referred_to = kinds.hangs_by(table), kinds.compared(table), kinds.is_referred_to(table)
        alike = Counter[Key]()
        for line in self._backup.lines(table):
            values = self._values(table, line)
            whole = parent and of_line(self._records[kinds.references(table)[parent]], values[parent])
            self._with_keys(table, values)
            key = _key(table, values, alike) if is_referred_to or not whole else ""
            keys.append(key)
            records.append(whole or key)
            if table != USER:
                self.digests[whole or key] += hash(_spelled([key, *(values[name] for name in compared)]))
            if is_referred_to and not whole and table != kinds.SITTING:
                self.named[key] = _row(table, key, values)

    def _values(self, table: str, line: bytes) -> dict[str, Any]:
        return dict(zip(self._backup.columns[table], json.loads(line), strict=True))

    def _with_keys(self, table: str, values: dict[str, Any]) -> dict[str, Any]:
        for name, target in kinds.references(table).items():
            if values[name] is not None:
                values[name] = of_line(self.keys[target], values[name])
        if table == kinds.PAIRING:  # stored in the order of row numbers, which differs between computers
            values["one"], values["other"] = sorted((values["one"], values["other"]))
        return values


def _key(table: str, values: dict[str, Any], alike: Counter[Key]) -> Key:
    names = ["game_key"] if table == kinds.LEAGUE and values["is_main"] else kinds.known_by(table)
    key = " ".join([table, *(str(values[name]) for name in names)])
    alike[key] += 1
    return sys.intern(key if alike[key] == 1 else f"{key} #{alike[key]}")


def _row(table: str, key: Key, values: dict[str, Any]) -> Row:
    for name, field in kinds.columns(table).items():
        if values[name] is None and not field.null:
            raise ValueError(name)
        if values[name] is not None and not field.is_relation:
            values[name] = field.to_python(values[name])
    return Row(table, key, values)


@contextmanager
def _refusing_bad_values(table: str) -> Iterator[None]:
    try:
        yield
    except BAD_VALUE as error:
        raise DamagedBackupError(table) from error
