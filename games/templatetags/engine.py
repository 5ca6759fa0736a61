"""Putting the engine's words, which it translates itself, on a page."""

from collections.abc import Sequence

from django import template
from django.utils.translation import get_language

from scoring import Finding
from scoring.text import Text

register = template.Library()


@register.filter
def say(text: Text) -> str:
    return text.in_language(get_language())


@register.filter
def tell(finding: Finding, players: Sequence[str] = ()) -> str:
    return finding.message(players, get_language())
