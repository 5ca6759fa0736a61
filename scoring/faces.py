"""A card as a page draws it."""

from typing import NamedTuple

from scoring.text import Text


class Face(NamedTuple):
    code: str  # as in a log
    text: str  # printed on it
    style: str  # which of the game's drawings and colours it gets
    spoken: Text
