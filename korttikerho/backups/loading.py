"""Adding a file's rows to a database. Call it in a transaction, so that a refused row undoes the rest."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from django.db.models import Field, Model

from korttikerho.backups.contents import CLUB, all_models, fields_in, label_of, models_in
from korttikerho.backups.errors import DamagedBackupError
from korttikerho.backups.reading import Backup
from korttikerho.backups.writing import MANIFEST

_A_BATCH = 1000
BAD_VALUE = (ValidationError, ValueError, TypeError, OverflowError, RecursionError)

Key = TypeVar("Key")
Keys = dict[str, list[int]]  # each table's new primary keys, in the order of its lines


def load(backup: Backup, adapt: Callable[[Model], None] = lambda row: None) -> Keys:
    """From a file of today's schema. `adapt` may change each row before it is saved."""
    check_columns(backup)
    return load_as(current_apps, backup, adapt)


def check_columns(backup: Backup) -> None:
    models = models_in(backup.scope, current_apps)
    expected = {label_of(model): sorted(field.name for field in fields_in(backup.scope, model)) for model in models}
    if expected != {table: sorted(columns) for table, columns in backup.columns.items()}:
        raise DamagedBackupError(MANIFEST)


def load_as(apps: Apps, backup: Backup, adapt: Callable[[Model], None] = lambda row: None) -> Keys:
    """`apps` are the models of the file's own schema."""
    is_one_club = backup.counts.get(CLUB) == 1
    if backup.columns.keys() - set(map(label_of, all_models(apps))) or (backup.scope == "club" and not is_one_club):
        raise DamagedBackupError(MANIFEST)
    keys: Keys = {}
    for model in (model for model in models_in("server", apps) if label_of(model) in backup.columns):
        rows, own_keys = _rows(backup, model, keys), keys.setdefault(label_of(model), [])
        while batch := list(islice(rows, _A_BATCH)):
            for row in batch:
                adapt(row)
            try:
                model._base_manager.bulk_create(batch)
            except (IntegrityError, DataError, *BAD_VALUE) as error:
                raise DamagedBackupError(f"{label_of(model)}: {str(error).splitlines()[0]}") from error
            own_keys.extend(row.pk for row in batch)
    return keys


def _rows(backup: Backup, model: type[Model], keys: Keys) -> Iterator[Model]:
    table, known = label_of(model), {field.name: field for field in fields_in("server", model)}
    if set(backup.columns[table]) - known.keys():
        raise DamagedBackupError(MANIFEST)
    readers = [(known[name].attname, _reader(known[name], keys)) for name in backup.columns[table]]
    for number, line in enumerate(backup.lines(table), 1):
        try:
            pairs = zip(readers, json.loads(line), strict=True)
            yield model(**{name: None if value is None else read(value) for (name, read), value in pairs})
        except BAD_VALUE as error:
            raise DamagedBackupError(f"{table}:{number}") from error


def _reader(field: "Field[Any, Any]", keys: Keys) -> Callable[[Any], Any]:
    return partial(of_line, keys.get(label_of(field.related_model), [])) if field.is_relation else field.to_python


def of_line(keys: list[Key], line: int) -> Key:
    """A row can name only another row of the same file, so never one of another club's."""
    if not 1 <= line <= len(keys):
        raise ValueError(line)
    return keys[line - 1]
