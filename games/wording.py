"""The engine translates its own words. These pick the language of the page being made."""

from collections.abc import Sequence

from django.utils.translation import get_language

from scoring import Finding
from scoring.text import Text


def say(text: Text) -> str:
    return text.in_language(get_language() or "")


def tell(finding: Finding, players: Sequence[str] = ()) -> str:
    return finding.message(players, get_language() or "")
