"""Words in both languages, so that the engine needs no translation machinery."""

from typing import NamedTuple

_LONGEST_QUOTE = 60


class Text(NamedTuple):
    en: str
    fi: str

    def in_language(self, language: str) -> str:
        return self.fi if language.startswith("fi") else self.en


def printable(text: str) -> str:
    """Keep control characters in someone's file from reaching a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def excerpt(text: str) -> str:
    text = text.strip()
    return printable(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")
