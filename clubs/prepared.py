"""Queries whose SQL is written once. Django takes several times as long to write one as the database takes to run it.

Only for the few on every tap's path: this leans on how Django's compiler works inside.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from copy import copy
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet, Value

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")


class prepared(Generic[Arguments, Row]):  # noqa: N801
    """`build` runs once, so it may only hand its arguments to filters. Give them by position, and never None."""

    def __init__(self, build: Callable[Arguments, QuerySet[Any, Row]]) -> None:
        self._build: Callable[..., QuerySet[Any, Row]] = build
        self._statement: _Statement | None = None

    def __call__(self, *values: Arguments.args, **_none: Arguments.kwargs) -> list[Row]:
        self._statement = self._statement or _Statement(self._build(*map(_Blank, values, range(len(values)))))
        return self._statement.run(values)

    def first(self, *values: Arguments.args, **_none: Arguments.kwargs) -> Row | None:
        return next(iter(self(*values, **_none)), None)


class _Blank(Value):
    """Stands among a statement's parameters for one argument, of the same type as this first value."""

    def __init__(self, value: object, position: int) -> None:
        super().__init__(value)
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class _Statement:
    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self._queryset = queryset
        self._compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = self._compiler.as_sql()
        columns = [column for column, *_ in self._compiler.select[: self._compiler.col_count]]
        self._converters = self._compiler.get_converters(columns)

    def run(self, values: tuple[object, ...]) -> list[Any]:
        """On copies, since threads share the statement."""
        connection = connections[DEFAULT_DB_ALIAS]
        parameters = [
            own.output_field.get_db_prep_value(values[own.position], connection) if isinstance(own, _Blank) else own
            for own in self._parameters
        ]
        compiler, queryset = copy(self._compiler), self._queryset.all()
        vars(compiler).update(
            connection=connection, as_sql=lambda: (self._sql, parameters), get_converters=lambda _: self._converters
        )
        vars(queryset.query).update(get_compiler=lambda *_args, **_options: compiler)
        with _planned_once(connection) if connection.vendor == "postgresql" else nullcontext():
            return list(queryset)


@contextmanager
def _planned_once(connection: Any) -> Iterator[None]:
    """PostgreSQL too takes longer to plan such a query than to run it. Bulk writes cannot be sent this way."""
    connection.ensure_connection()
    own = connection.connection
    usual = own.cursor_factory, own.prepare_threshold
    own.cursor_factory, own.prepare_threshold = connection.Database.Cursor, 0
    try:
        yield
    finally:
        own.cursor_factory, own.prepare_threshold = usual
