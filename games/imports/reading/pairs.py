"""Seating a game's lines by its Pair column, which has the partner's name or a mark that partners share."""

from collections import defaultdict
from collections.abc import Sequence

from clubs import names
from games.imports.reading.lines import Line
from scoring.sides import seated_opposite


class NoPartnerError(Exception):
    def __init__(self, line: Line) -> None:
        self.line = line


def seated_in_pairs(lines: Sequence[Line]) -> list[Line]:
    """Raises `NoPartnerError` for the first line that has none, or several."""
    partners: dict[int, set[int]] = defaultdict(set)
    for at, line in enumerate(lines):
        for other in _meant_by(line, lines) - {at}:
            partners[at].add(other)
            partners[other].add(at)
    for at, line in enumerate(lines):
        if len(partners[at]) != 1:
            raise NoPartnerError(line)
    pairs = [(at, partner) for at in range(len(lines)) for partner in partners[at] if at < partner]
    return seated_opposite([lines[at] for pair in pairs for at in pair])


def _meant_by(line: Line, lines: Sequence[Line]) -> set[int]:
    if not line.pair:
        return set()
    others = [(at, other) for at, other in enumerate(lines) if other is not line]
    marked = {at for at, other in others if other.pair == line.pair}
    beside = {at for at, other in others if line.half and other.half and other[:3] == line[:3]}
    whole = {at for at, other in others if names.caseless(other.player) == names.caseless(line.pair)}
    return beside or whole or {at for at, other in others if names.may_mean(line.pair, other.player)} or marked
