"""Putting the engine's cards and words, which it translates itself, on a page."""

from collections.abc import Sequence
from functools import cache

from django import template
from django.utils.html import format_html
from django.utils.translation import get_language

from scoring import Finding
from scoring.faces import Face
from scoring.text import Text

register = template.Library()


@register.filter
def say(text: Text) -> str:
    return text.in_language(get_language() or "")


@register.filter
def tell(finding: Finding, players: Sequence[str] = ()) -> str:
    return finding.message(players, get_language() or "")


@register.filter
def card(face: Face, classes: str = "") -> str:
    return _drawn(face, classes, get_language() or "")


@cache
def _drawn(face: Face, classes: str, language: str) -> str:
    # Not a template: a position has up to a hundred of these, and a tap waits for all of them.
    html = '<span class="card {} {}" role="img" aria-label="{}">{}</span>'
    return format_html(html, face.style, classes, face.spoken.in_language(language), face.text)
