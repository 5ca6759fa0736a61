"""While a public page is made, every member who has not agreed to be named comes from the database nameless."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_named: ContextVar[frozenset[int] | None] = ContextVar("named", default=None)


@contextmanager
def naming_only(members: Iterable[int]) -> Iterator[None]:
    token = _named.set(frozenset(members))
    try:
        yield
    finally:
        _named.reset(token)


def is_hidden(member: int) -> bool:
    named = _named.get()
    return named is not None and member not in named
