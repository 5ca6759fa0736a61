"""What the engine has to say about a game: a code plus values, told in either language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scoring.text import Text

_AND = Text(" and ", " ja ")


class Seats(tuple[int, ...]):
    """A value that is told as the names of those who sit there."""

    __slots__ = ()


@dataclass(frozen=True)
class Finding:
    code: str
    text: Text
    values: Mapping[str, object] = field(default_factory=dict)
    seat: int | None = None
    step: int | None = None  # index of the entry that it is about
    line: int | None = None

    def message(self, players: Sequence[str] = (), language: str = "en") -> str:
        told = {name: _tell(value, players, language) for name, value in self.values.items()}
        if self.seat is not None:
            told["player"] = players[self.seat]
        return self.text.in_language(language).format_map(told)


def _tell(value: object, players: Sequence[str], language: str) -> str:
    if isinstance(value, Text):
        return value.in_language(language)
    if isinstance(value, Finding):
        return value.message(players, language)
    if not isinstance(value, tuple):
        return str(value)
    items = [players[item] if isinstance(value, Seats) else _tell(item, players, language) for item in value]
    return _AND.in_language(language).join(filter(None, (", ".join(items[:-1]), *items[-1:])))


class Problem:
    """One wording of a finding's code. Call it with the values to get the finding."""

    def __init__(self, code: str, en: str, fi: str) -> None:
        self.code = code
        self.text = Text(en, fi)

    def __call__(self, seat: int | None = None, /, **values: object) -> Finding:
        return Finding(self.code, self.text, values, seat)


class ScoringError(Exception):
    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding

    def __str__(self) -> str:
        return f"{self.finding.code}: {dict(self.finding.values)}"


class UnreadableLogError(ScoringError):
    """The text is not a game log."""


class IllegalActionError(ScoringError):
    """The action cannot happen at this table now."""


class ImpossibleResultError(ScoringError):
    """No game under these rules ends this way."""


class BadSetupError(ScoringError):
    """The game cannot be played with these players or rules."""
