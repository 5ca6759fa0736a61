"""The `key = value` lines at the top of a log."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from scoring.cardgame import CardGame
from scoring.findings import Finding, ScoringError, UnreadableLogError
from scoring.log import messages
from scoring.log.model import FORMAT, REMARK_KEYS, RESERVED_CHARACTERS, Log, fold, tidy
from scoring.options import Choice, RuleValue
from scoring.registry import GAMES, game_called
from scoring.text import Text, excerpt

_FINNISH_KEYS = {
    "peli": "game",
    "pelaajat": "players",
    "jakaja": "dealer",
    "parit": "pairs",
    "voittaja": "winner",
    "pisteet": "score",
    "päivä": "date",
    "kerho": "club",
    "pöytä": "table",
    "huom": "note",
}
_KEYS = {
    **{key: key for key in ("format", *_FINNISH_KEYS.values())},
    **_FINNISH_KEYS,
    **{option.key: option.key for game in GAMES.values() for option in game.options},
    **{alias: key for game in GAMES.values() for alias, key in game.option_aliases.items()},
}
_PAIRS = Choice("pairs", Text("Pairs", "Parit"), {"no": Text("No", "Ei"), "yes": Text("Yes", "Kyllä")})


class _Field(NamedTuple):
    line: int
    value: str


class Header:
    """Keys come in any order and depend on each other, so faults are gathered and the earliest is told."""

    def __init__(self) -> None:
        self._fields: dict[str, _Field] = {}
        self._faults: list[Finding] = []
        self._game: CardGame | None = None
        self._players: tuple[str, ...] = ()
        self._rules: dict[str, RuleValue] = {}
        self._dealer: int | None = None
        self._in_pairs = False
        self._winners: tuple[int, ...] | None = None
        self._scores: tuple[int, ...] | None = None

    def add(self, line: int, text: str) -> None:
        written, equals, value = text.partition("=")
        if self._faults and not self._is_awaited(written):
            return
        try:
            if not equals:
                raise UnreadableLogError(messages.BAD_LINE(text=excerpt(text)))
            key = _key(written)
            if key in self._fields:
                raise UnreadableLogError(messages.KEY_TWICE(key=tidy(written), first=self._fields[key].line))
            self._fields[key] = _Field(line, tidy(value))
        except ScoringError as error:
            self._faults.append(replace(error.finding, line=line))

    def read(self) -> Log:
        """A log with no entries yet. Raises `UnreadableLogError`; a missing key has no line."""
        for key in dict.fromkeys(("game", "players", *self._fields)):
            if field := self._fields.get(key):
                try:
                    self._read_value(key, field.value)
                except ScoringError as error:
                    self._faults.append(replace(error.finding, line=field.line))
        if self._faults:
            raise UnreadableLogError(min(self._faults, key=lambda fault: fault.line or 0))
        if not self._game or not self._players:
            raise UnreadableLogError(messages.MISSING_PLAYERS() if self._game else messages.MISSING_GAME())
        return Log(
            self._game.setup(len(self._players), self._rules, self._dealer, in_pairs=self._in_pairs),
            self._players,
            claimed_winners=self._winners,
            claimed_scores=self._scores,
            remarks={key: value for key, (_, value) in self._fields.items() if key in REMARK_KEYS and value},
            header_lines={key: line for key, (line, _) in self._fields.items()},
        )

    def _read_value(self, key: str, value: str) -> None:
        """Check a value as far as the game and the players are known."""
        game, players = self._game, self._players
        if key == "game":
            self._game = _game(value)
        elif key == "players":
            names = _names(value)
            if game:
                game.check_players(len(names))
            self._players = names
        elif key == "format":
            _check_format(value)
        elif key == "score":
            self._scores = _scores(value, players)
        elif key == "winner":
            self._winners = tuple(sorted(seat_of(name, players) for name in _names(value) if players))
        elif key == "dealer" and (not game or game.has_dealer):
            if not value:
                raise UnreadableLogError(messages.EMPTY_NAME())
            self._dealer = seat_of(value, players) if players else None
        elif key == "pairs" and game and game.pair_tables:
            self._in_pairs = _PAIRS.clean(value, len(players)) == "yes"
            if players:
                game.check_players(len(players), in_pairs=self._in_pairs)
        elif game and key not in REMARK_KEYS:
            self._rules[key] = game.option(key).clean(value, len(players) or game.players[0])

    def _is_awaited(self, written_key: str) -> bool:
        """After a fault, only the game and the players can still reveal an earlier one."""
        key = _KEYS.get(written_key.rstrip().casefold())
        return key in ("game", "players") and key not in self._fields


def seat_of(name: str, players: Sequence[str]) -> int:
    try:
        return [player.casefold() for player in players].index(fold(name))
    except ValueError:
        unknown = messages.UNKNOWN_PLAYER(name=excerpt(name), players=tuple(map(excerpt, players)))
        raise UnreadableLogError(unknown) from None


def _key(written: str) -> str:
    if key := _KEYS.get(written.rstrip().casefold()):
        return key
    quoted = excerpt(written)
    if close := get_close_matches(quoted.casefold(), _KEYS, n=1, cutoff=0.75):
        raise UnreadableLogError(messages.MISTYPED_KEY(key=quoted, meant=close[0]))
    raise UnreadableLogError(messages.UNKNOWN_KEY(key=quoted))


def _game(value: str) -> CardGame:
    if game := game_called(fold(value).replace(" ", "")):
        return game
    raise UnreadableLogError(messages.UNKNOWN_GAME(value=excerpt(value), allowed=tuple(GAMES)))


def _names(value: str) -> tuple[str, ...]:
    separator = "," if "," in value else ";"
    names = tuple(name.strip() for name in value.removesuffix(separator).split(separator))
    seen = set()
    for name in names:
        if not name:
            raise UnreadableLogError(messages.EMPTY_NAME())
        if not set(RESERVED_CHARACTERS).isdisjoint(name):
            raise UnreadableLogError(messages.BAD_NAME(name=excerpt(name)))
        if name.casefold() in seen:
            raise UnreadableLogError(messages.NAME_TWICE(name=excerpt(name)))
        seen.add(name.casefold())
    return names


def _scores(value: str, players: tuple[str, ...]) -> tuple[int, ...]:
    words = value.replace(",", " ").replace(";", " ").split()
    for word in words:
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", word):
            raise UnreadableLogError(messages.BAD_SCORE(value=excerpt(word)))
    if players and len(words) != len(players):
        raise UnreadableLogError(messages.SCORE_COUNT(count=len(words), players=len(players)))
    return tuple(map(int, words))


def _check_format(value: str) -> None:
    digits = value.lstrip("0")
    if not re.fullmatch(r"[0-9]+", digits):
        raise UnreadableLogError(messages.BAD_FORMAT(value=excerpt(value)))
    if digits != str(FORMAT):
        raise UnreadableLogError(messages.TOO_NEW(value=excerpt(value)))
