"""A game's rules in words."""

from scoring.cardgame import Setup
from scoring.options import Choice
from scoring.text import Text


def rules_in_words(setup: Setup, *, unlike: Setup | None = None) -> list[tuple[Text, Text]]:
    """Each rule's title and value; with `unlike`, only those that differ from that set-up."""
    words = []
    for option in setup.game.options:
        value = setup.rules[option.key]
        if not unlike or value != unlike.rules[option.key]:
            told = option.values[str(value)] if isinstance(option, Choice) else Text(str(value), str(value))
            words.append((option.title, told))
    return words
