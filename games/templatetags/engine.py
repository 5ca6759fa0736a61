"""Putting the engine's cards and words on a page."""

import re
from collections.abc import Sequence
from functools import cache

from django import template
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from games.models import HouseRules, side_name
from games.wording import say, tell
from scoring.cardgame import Setup
from scoring.faces import Face
from scoring.text import Text

register = template.Library()
register.filter(say)
register.filter(tell)


@register.filter
def red_suits(sentence: str) -> str:
    return mark_safe(re.sub(r"[♥♦](10|[2-9AJQK])", r'<span class="red-suit">\g<0></span>', escape(sentence)))


@register.filter
def card(face: Face, classes: str = "") -> str:
    return _drawn(face, classes, get_language() or "")


@register.filter
def keys(faces: tuple[Face, ...]) -> str:
    return _keys(faces, get_language() or "")


@register.filter
def have_table_rules(houses: Sequence[HouseRules]) -> bool:
    return any(house.card_game.has_table_rules for house in houses)


@register.filter
def side_names(setup: Setup, names: Sequence[str]) -> list[str]:
    return [side_name(side) for side in setup.sides.grouped(names)]


@register.filter
def unusual_choices(setup: Setup) -> list[tuple[Text, object]]:
    """Of what a table may set, that which is not as the game's own rules have it."""
    values = ((option, setup.rules[option.key]) for option in setup.game.table_options)
    return [(option.title, value) for option, value in values if value != option.default(setup.players)]


@cache
def _keys(faces: tuple[Face, ...], language: str) -> str:
    html = '<button class="key" data-key="{}">{}</button>'
    return format_html_join("", html, ((face.code, _drawn(face, "", language)) for face in faces))


@cache
def _drawn(face: Face, classes: str, language: str) -> str:
    # Not a template: a position has up to a hundred of these, and a tap waits for all of them.
    html = '<span class="card {} {}" role="img" aria-label="{}">{}</span>'
    return format_html(html, face.style, classes, face.spoken.in_language(language), face.text)
