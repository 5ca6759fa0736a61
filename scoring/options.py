"""House rules: what a table may agree differently, and which values are allowed."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from scoring import messages
from scoring.findings import BadSetupError
from scoring.text import Text, excerpt

RuleValue = str | int
Rules = Mapping[str, RuleValue]

_DIGITS = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True)
class Choice:
    key: str
    title: Text
    values: Mapping[str, Text]  # each with a sentence that explains it; the default first

    def default(self, players: int) -> str:
        return next(iter(self.values))

    def clean(self, value: RuleValue, players: int) -> str:
        word = str(value).casefold()
        if word not in self.values:
            raise BadSetupError(
                messages.BAD_CHOICE(key=self.key, value=excerpt(str(value)), allowed=tuple(self.values))
            )
        return word


@dataclass(frozen=True)
class Number:
    key: str
    title: Text
    explanation: Text
    default: Callable[[int], int]  # both by the number of players
    allowed: Callable[[int], range]

    def clean(self, value: RuleValue, players: int) -> int:
        allowed = self.allowed(players)
        if not _DIGITS.fullmatch(str(value)) or int(value) not in allowed:
            raise BadSetupError(
                messages.BAD_NUMBER(
                    title=self.title, key=self.key, value=excerpt(str(value)), least=allowed[0], most=allowed[-1]
                )
            )
        return int(value)


Option = Choice | Number
