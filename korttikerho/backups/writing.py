"""Writing a club, or the whole server, as one file. docs/backups.md has the format."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import reduce
from operator import or_
from typing import IO, Any, TypeVar
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.db import connection
from django.db.models import Model, Q, QuerySet
from django.utils import timezone

from korttikerho.backups import schema
from korttikerho.backups.contents import OF_A_CLUB, USER, Scope, fields_in, label_of, models_in

FORMAT, VERSION = "korttikerho", 1
MANIFEST = "manifest.json"

Row = TypeVar("Row", bound=Model)
LineNumbers = dict[type[Model], dict[int, int]]  # by primary key, for the tables that others refer to


def write(
    file: IO[bytes], *, club_pk: int | None = None, apps: Apps = current_apps, at: datetime | None = None
) -> None:
    """The whole server, unless a club is given."""
    scope: Scope = "server" if club_pk is None else "club"
    models = models_in(scope, apps)
    referred_to = {field.related_model for model in models for field in fields_in(scope, model)}
    lines: LineNumbers = {model: {} for model in models if model in referred_to}
    with _snapshot(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        manifest = {"format": FORMAT, "version": VERSION, "scope": scope, "made_at": (at or timezone.now()).isoformat()}
        tables = {}
        for model in models:
            rows = model._base_manager.filter(_belonging_to(club_pk, model, models))
            tables[label_of(model)] = _write_table(archive, scope, rows, lines)
        whole = {**manifest, "schema": schema.applied(), "tables": tables}
        archive.writestr(MANIFEST, json.dumps(whole, indent=1))


def rows_of(model: type[Row], club_pk: int) -> QuerySet[Row]:
    """Those that a club's file takes, in the order of its lines."""
    rows = model._base_manager.filter(_belonging_to(club_pk, model, models_in("club", current_apps)))
    return rows.order_by(model._meta.pk.attname)


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not `atomic`, which on SQLite would hold up every writer, and on PostgreSQL would see their changes."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _belonging_to(club_pk: int | None, model: type[Model], models: list[type[Model]]) -> Q:
    if club_pk is None:
        return Q()
    if label_of(model) != USER:
        return Q(**{OF_A_CLUB[label_of(model)].path_to_club: club_pk})
    authors = (
        other._base_manager.filter(_belonging_to(club_pk, other, models)).values(field.name)
        for other in models
        for field in fields_in("club", other)
        if field.related_model is model
    )
    return reduce(or_, (Q(pk__in=named) for named in authors))


def _write_table(archive: ZipFile, scope: Scope, rows: QuerySet[Any], lines: LineNumbers) -> dict[str, object]:
    fields = fields_in(scope, rows.model)
    targets: list[Any] = [field.related_model for field in fields]
    references = [(column, lines[target]) for column, target in enumerate(targets) if target]
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text).encode
    own_lines, line = lines.get(rows.model), 0
    in_order = rows.order_by(rows.model._meta.pk.attname).values_list("pk", *(field.attname for field in fields))
    with (
        archive.open(f"{label_of(rows.model)}.jsonl", "w", force_zip64=scope == "server") as entry,
        io.TextIOWrapper(entry, "utf-8", errors="backslashreplace", newline="") as text,
    ):
        for line, (pk, *values) in enumerate(in_order.iterator(), 1):
            for column, target_lines in references:
                if values[column] is not None:
                    values[column] = target_lines[values[column]]
            text.write(encode(values) + "\n")
            if own_lines is not None:
                own_lines[pk] = line
    return {"columns": [field.name for field in fields], "rows": line}


def _as_text(value: object) -> str:
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, UUID):
        return str(value)
    raise TypeError(f"The backup format has no spelling for {type(value).__name__}")
