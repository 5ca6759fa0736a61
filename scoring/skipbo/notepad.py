"""The notepad's keys: where a card came from, which it was, and where it went."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.cardgame import Setup
from scoring.faces import Face
from scoring.skipbo.actions import PARTNERS_SOURCES, SOURCES, Source
from scoring.skipbo.cards import CARDS, FACES, PILES


@dataclass(frozen=True)
class Notepad:
    partners_sources: Sequence[Source]
    sources: Sequence[Source] = SOURCES
    cards: Sequence[Face] = tuple(FACES[card] for card in CARDS)
    piles: Sequence[int] = tuple(pile + 1 for pile in PILES)


def notepad(setup: Setup) -> Notepad:
    return Notepad(PARTNERS_SOURCES if setup.in_pairs else ())
