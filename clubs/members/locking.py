"""Changing the register without keeping the tables waiting while thousands of names are compared."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import transaction
from django.db.models import TextField
from django.db.models.functions import Cast

from clubs.models import Club, Details, Member

Result = TypeVar("Result")

_TRIES_UNLOCKED = 3


@contextmanager
def locked_after(club: Club, compute: Callable[[], Result]) -> Iterator[Result]:
    """The club's lock, with what `compute` made of the register as it still is. `compute` must write nothing."""
    for _try in range(_TRIES_UNLOCKED):
        seen = _contents(club)
        result = compute()
        with transaction.atomic():
            club.lock()
            if _contents(club) == seen:
                yield result
                return
    with transaction.atomic():
        club.lock()
        yield compute()


def _contents(club: Club) -> list[list[tuple[str, ...]]]:
    """As text, which is quick to read."""
    return [
        list(rows.order_by("pk").values_list(*(Cast(field.name, TextField()) for field in rows.model._meta.fields)))
        for rows in (Member.objects.filter(club=club), Details.objects.filter(member__club=club))
    ]
