"""The little that the game pages need and Django's templates lack."""

import re
from collections.abc import Iterable
from uuid import UUID, uuid4

from django import template
from django.forms import BaseForm

from games.leagues.pages.arrangement import Arrangement
from games.models import Evening, Stage

_MOST_NAMED = 4

register = template.Library()
register.filter("arranged", lambda table: Arrangement(table))
register.filter("phrase", lambda column, shown: column.phrase(shown))


@register.filter
def alongside(first: Iterable[object], second: Iterable[object]) -> list[tuple[object, object]]:
    return list(zip(first, second, strict=True))


@register.filter
def pair_number(row: int) -> int:
    """Both from 1, in a list where each is followed by their partner."""
    return (row + 1) // 2


@register.filter
def faulty_labels(form: object) -> list[str]:
    """The first few, for a long form whose marks may be off the screen."""
    fields = [field for field in form if field.errors and not field.is_hidden] if isinstance(form, BaseForm) else []
    return list(dict.fromkeys(str(field.label) for field in fields))[:_MOST_NAMED]


@register.simple_tag
def request_token() -> UUID:
    """For a form that is only a button; others have a `RequestTokenField`."""
    return uuid4()


@register.filter
def stage_at(evening: Evening | None, round_: int | None) -> Stage | None:
    """A championship's final, say, which is then called so and not by its round's number."""
    return Stage.at(evening, round_) if evening and round_ else None


@register.filter
def whole_numbers(text: str) -> str:
    """A phone number stays on one line."""
    return re.sub(r"(?<=\d) (?=\d)", "\N{NO-BREAK SPACE}", text)
