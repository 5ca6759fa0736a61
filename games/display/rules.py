"""A game's rules in words."""

from games.models import HouseRules, knows_pairs
from scoring.cardgame import Setup
from scoring.options import Choice
from scoring.rulebook import Rule
from scoring.text import Text


def rules_in_words(setup: Setup, *, unlike: Setup | None = None) -> list[tuple[Text, Text]]:
    """The title and value of each rule that comes up; with `unlike`, only those that differ from that set-up."""
    in_play = {key for chapter in setup.game.rulebook(setup.rules) for rule in chapter.rules for key in rule.options}
    words = []
    for option in (option for option in setup.game.options if option.key in in_play):
        value = setup.rules[option.key]
        if not unlike or value != unlike.rules[option.key]:
            told = option.values[str(value)] if isinstance(option, Choice) else Text(str(value), str(value))
            words.append((option.title, told))
    return words


def chapters_of(house: HouseRules) -> list[tuple[Text, list[tuple[Rule, bool]]]]:
    """Each rule with whether the club has changed it."""
    game = house.card_game
    changed = {
        key
        for key, value in house.rules.items()
        if any(value != game.option(key).default(players) for players in game.players)
    }
    return [
        (title, [(rule, not changed.isdisjoint(rule.options)) for rule in rules])
        for title, rules in game.rulebook(house.rules, with_pairs=knows_pairs(house.club))
    ]
