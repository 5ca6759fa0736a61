"""What a card game must provide, and one table's set-up of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from scoring import messages
from scoring.actions import STOP, Action, Entry
from scoring.advice import Adviser
from scoring.findings import BadSetupError, Finding
from scoring.keypad import CardPick, Prompt
from scoring.options import Number, Option, Rules, RuleValue
from scoring.outcome import Outcome
from scoring.reported import Count, CountSheet, Report, Sheet
from scoring.rulebook import Chapter
from scoring.sides import Sides
from scoring.story import Statistic, Story
from scoring.table import Table
from scoring.text import Text, excerpt


@dataclass(frozen=True)
class Setup:
    game: "CardGame"
    players: int
    rules: Rules  # every rule, defaults too
    dealer: int | None
    in_pairs: bool = False

    @property
    def sides(self) -> Sides:
        return Sides(self.players, self.in_pairs)

    def new_table(self) -> Table:
        return self.game.new_table(self)


class CardGame(ABC):
    key: ClassVar[str]
    name: ClassVar[str]
    other_names: ClassVar[tuple[str, ...]] = ()  # read as `key` in a log
    players: ClassVar[range]
    pair_tables: ClassVar[tuple[int, ...]] = ()  # the numbers of players that can play it in pairs
    has_dealer: ClassVar[bool] = False
    options: ClassVar[tuple[Option, ...]]
    table_options: ClassVar[tuple[Number, ...]] = ()  # those of them that one evening or one table may set
    option_aliases: ClassVar[Mapping[str, str]] = {}
    example_action: ClassVar[str]  # shown to someone whose action could not be read
    example_log: ClassVar[Text]

    numbers_noted: ClassVar[Text]  # what a club that notes the numbers writes down
    score_name: ClassVar[Text]
    pantti_name: ClassVar[Text | None] = None
    low_score_wins: ClassVar[bool]
    counts_cards_left: ClassVar[bool] = False  # whether an outcome has `left`
    ranking: ClassVar[tuple[str, ...]]  # a league's metrics, where the numbers are noted
    match_targets: ClassVar[tuple[int, ...]]
    youngest_starts: ClassVar[bool] = False
    has_adviser: ClassVar[bool] = False
    career_statistics: ClassVar[tuple[Statistic, ...]] = ()  # those of its stories that add up over a player's games

    @property
    def has_table_rules(self) -> bool:
        return bool(self.table_options or self.pair_tables)

    def setup(
        self, players: int, rules: Rules | None = None, dealer: int | None = None, *, in_pairs: bool = False
    ) -> Setup:
        """Check the house rules and fill in the rest. The dealer defaults to the last seat."""
        self.check_players(players, in_pairs=in_pairs)
        complete: dict[str, RuleValue] = {option.key: option.default(players) for option in self.options}
        for key, value in (rules or {}).items():
            complete[key] = self.option(key).clean(value, players)
        if not self.has_dealer:
            return Setup(self, players, complete, None, in_pairs)
        return Setup(self, players, complete, players - 1 if dealer is None else dealer, in_pairs)

    def check_players(self, count: int, *, in_pairs: bool = False) -> None:
        if in_pairs and count not in self.pair_tables:
            raise BadSetupError(messages.PAIR_COUNT(count=count))
        if count not in self.players:
            raise BadSetupError(
                messages.PLAYER_COUNT(game=self.name, least=self.players[0], most=self.players[-1], count=count)
            )

    def option(self, key: str) -> Option:
        for option in self.options:
            if option.key == key:
                return option
        raise BadSetupError(messages.UNKNOWN_RULE(game=self.name, key=excerpt(key)))

    def read_entry(self, seat: int | None, text: str) -> Entry:
        """The entry whose action has this canonical spelling. Raises `ValueError` if there is none."""
        if seat is None and text == str(STOP.action):
            return STOP
        if seat is not None and (action := self.read_action(text)):
            return Entry(seat, action)
        raise ValueError(f"Not an action of {self.name}: {excerpt(text)}")

    @abstractmethod
    def rulebook(self, rules: Rules, *, with_pairs: bool = False) -> Sequence[Chapter]:
        """The whole game in words, under the house rules that a club has set."""

    @abstractmethod
    def new_table(self, setup: Setup) -> Table: ...

    @abstractmethod
    def read_action(self, text: str) -> Action | None:
        """The action that `text` spells, or None."""

    @abstractmethod
    def sheet(self, setup: Setup) -> Sheet | None:
        """The numbers a table notes at the end, or None if these rules give only an order."""

    @abstractmethod
    def score_report(self, setup: Setup, report: Report) -> Outcome:
        """The outcome of a filled-in `sheet`. Raises `ImpossibleResultError`."""

    @abstractmethod
    def score_totals(self, setup: Setup, scores: Sequence[int], *, may_be_stopped: bool) -> Outcome:
        """The outcome that final scores alone tell. Raises `ImpossibleResultError`."""

    @abstractmethod
    def report_of(self, setup: Setup, outcome: Outcome) -> Report | None:
        """The `sheet` filled in as it would give this outcome, if the outcome has the numbers."""

    def pantti_cost(self, setup: Setup, *, has_won: bool) -> int:
        """What its holder pays, in a game that has one."""
        return 0

    def count_sheet(self, setup: Setup) -> CountSheet | None:
        """None for a game that cannot be scored from the cards left in the hands."""
        return None

    def score_count(self, setup: Setup, count: Count) -> Outcome:
        """The outcome of a filled-in `count_sheet`. Raises `ImpossibleResultError`."""
        raise NotImplementedError

    @abstractmethod
    def keypad(self, table: Any) -> Prompt | CardPick | None:
        """What to ask a scorer at one of this game's own tables, or None when its outcome is complete."""

    @abstractmethod
    def notepad(self, setup: Setup) -> object:
        """What this game's notepad draws: keys that spell every action, legal or not."""

    @abstractmethod
    def scene(self, table: Any, end: Any, latest: Action | None, finding: Finding | None) -> object:
        """What this game's templates draw. `end` is the same game at the end of its log, for hindsight."""

    @abstractmethod
    def story(self, setup: Setup, entries: Sequence[Entry]) -> Story:
        """What a legal game that has ended is remembered by. It says only what the entries prove."""

    def adviser(self, setup: Setup, entries: Sequence[Entry]) -> Adviser:
        """The judge of luck and skill in a legal log, if the game `has_adviser`."""
        raise NotImplementedError

    @abstractmethod
    def play_out(self, setup: Setup, random: Random, *, slips: float = 0) -> list[Entry]:
        """A game dealt and played by bots, as a watcher would log it.

        `slips` is the chance on each turn of a mistake that would stand and be disputed, if the game has such.
        """

    def __repr__(self) -> str:
        return f"<{self.name}>"
