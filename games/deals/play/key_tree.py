"""What the scorer is asked, as the tree of keys that the table screen's script follows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.utils.translation import get_language

from scoring.actions import Action, Entry
from scoring.keypad import CardPick, Prompt


class KeyTree:
    def __init__(self, prompt: Prompt | CardPick, names: Sequence[str]) -> None:
        self._names, self._language = names, get_language() or ""
        self.root = self._prompt(prompt) if isinstance(prompt, Prompt) else self._pick(prompt)

    def _prompt(self, prompt: Prompt) -> dict[str, Any]:
        player = "" if prompt.seat is None else self._names[prompt.seat]
        return {
            "question": prompt.question.in_language(self._language).format(player=player),
            "seat": prompt.seat,
            "panel": prompt.panel,
            "isHalfway": prompt.is_halfway,
            "keys": {
                key: self._prompt(then) if isinstance(then, Prompt) else self._move(then)
                for key, then in prompt.keys.items()
            },
        }

    def _move(self, move: Entry) -> dict[str, Any]:
        spelled, told = words_for(move.action, self._language)
        return {"seat": move.seat, "action": spelled, "label": f"{self._names[move.seat or 0]}: {told}"}

    def _pick(self, pick: CardPick) -> dict[str, Any]:
        player = self._names[pick.seat]
        return {
            "question": pick.question.in_language(self._language).format(player=player, count=pick.count),
            "panel": "pick",
            "seat": pick.seat,
            "label": player,
            "pick": {"stem": pick.stem, "count": pick.count},
        }


@lru_cache(maxsize=2048)
def words_for(action: Action, language: str) -> tuple[str, str]:
    return str(action), action.describe().in_language(language)
