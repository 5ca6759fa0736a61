import pytest

from scoring.options import Choice
from scoring.registry import GAMES

OPTIONS = [(game, option) for game in GAMES.values() for option in game.options]


def told(game, **rules):
    return [rule for chapter in game.rulebook(rules) for rule in chapter.rules]


@pytest.mark.parametrize(("game", "option"), OPTIONS, ids=[option.key for _, option in OPTIONS])
def test_every_value_of_every_house_rule_reads_differently_in_both_languages(game, option):
    values = list(option.values) if isinstance(option, Choice) else [5, 6]
    needed = {"on-pass": "give"} if option.key == "last-card" else {}
    for language in ("en", "fi"):
        books = (told(game, **needed, **{option.key: value}) for value in values)
        sentences = [[rule.text.in_language(language) for rule in book if option.key in rule.options] for book in books]
        assert len({sentence for (sentence,) in sentences}) == len(values)


@pytest.mark.parametrize(
    ("rules", "absent"),
    [
        ({}, "with one card"),
        ({"on-pass": "give"}, "pantti"),
        ({"finish": "places"}, "costs"),
        ({"ace": "low"}, "either closes"),
    ],
)
def test_a_rule_that_does_not_come_up_is_not_told(rules, absent):
    def has_it(**own):
        return any(absent in rule.text.en for rule in told(GAMES["ristiseiska"], **own))

    assert (has_it(**rules), has_it() or has_it(**{"on-pass": "give"})) == (False, True)
