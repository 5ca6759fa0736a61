"""A game's rules written out for its players, as one club plays it."""

from collections.abc import Sequence
from typing import NamedTuple

from scoring.text import Text


class Rule(NamedTuple):
    text: Text
    options: tuple[str, ...] = ()  # the house rules that it is worded by
    is_our_decision: bool = False  # the usual rule texts leave it open


class Chapter(NamedTuple):
    title: Text
    rules: Sequence[Rule]


SETTING_UP = Text("Setting up", "Alkuvalmistelut")
PLAYING = Text("Playing", "Pelin kulku")
ENDING = Text("The end, and the score", "Pelin loppu ja pisteet")


def rule(en: str, fi: str, *options: str, is_our_decision: bool = False) -> Rule:
    return Rule(Text(en, fi), options, is_our_decision)
