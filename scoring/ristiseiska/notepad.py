"""The notepad's keys: the whole pack, each card in a place of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.cardgame import Setup
from scoring.faces import Face
from scoring.ristiseiska.actions import Left
from scoring.ristiseiska.cards import PACK, face_of
from scoring.ristiseiska.rules import HouseRules
from scoring.text import Text

_CLOSE = Text("Close", "Kaato")
_LEFT = Text("Cards left", "Käteen jäi")


@dataclass(frozen=True)
class Notepad:
    has_extra_play: bool
    counts_hands: bool
    cards: Sequence[tuple[Face, str]] = tuple((face_of(card), str(card)) for card in PACK)
    close_name: Text = _CLOSE
    left_name: Text = _LEFT
    left_word: str = Left.word
    left_verb: Text = Left.verb


def notepad(setup: Setup) -> Notepad:
    rules = HouseRules.of(setup.rules)
    return Notepad(rules.extra_play, not rules.plays_for_places)
