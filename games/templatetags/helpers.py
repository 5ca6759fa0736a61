"""The little that the game pages need and Django's templates lack."""

from collections.abc import Iterable
from uuid import UUID, uuid4

from django import template

from games.leagues.table_html import TableHtml

register = template.Library()
register.filter("as_html", lambda table: TableHtml(table))


@register.filter
def alongside(first: Iterable[object], second: Iterable[object]) -> list[tuple[object, object]]:
    return list(zip(first, second, strict=True))


@register.simple_tag
def request_token() -> UUID:
    """For a form that is only a button; others have a `RequestTokenField`."""
    return uuid4()
