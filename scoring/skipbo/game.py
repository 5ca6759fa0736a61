"""Skip-Bo as the rest of the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from scoring.actions import Action, Entry
from scoring.cardgame import CardGame, Setup
from scoring.findings import Finding, ImpossibleResultError
from scoring.keypad import Prompt
from scoring.options import Number, Rules
from scoring.outcome import Outcome, seats_with
from scoring.reported import Report, Sheet, check_pair_went_out, ending_of, who_went_out
from scoring.rulebook import Chapter
from scoring.skipbo import actions, keypad, messages, notepad, rulebook, scene
from scoring.skipbo.bot import FaceUpGame
from scoring.skipbo.cards import HAND_SIZE, PACK_SIZE
from scoring.skipbo.points import WEIGHTS, from_points, with_points
from scoring.skipbo.story import story
from scoring.skipbo.table import SkipBoTable
from scoring.story import Story
from scoring.text import Text

_STOCK = Number(
    "stock",
    Text("Cards in each stock", "Pöytäpinon koko"),
    Text(
        "A smaller stock makes a shorter game. Usually 30 cards, or 20 at a table of five or six.",
        "Pienempi pino lyhentää peliä. Tavallisesti 30 korttia, viiden tai kuuden pöydässä 20.",
    ),
    default=lambda players: 30 if players <= 4 else 20,
    allowed=lambda players: range(1, PACK_SIZE // players - HAND_SIZE + 1),
)
_COUNT = Text(
    "Count the cards left in each stock. The winner has 0.",
    "Laske, montako korttia kunkin pöytäpinoon jäi. Voittajalle tulee 0.",
)
_COUNT_IN_PAIRS = Text(
    "Count the cards left in each player’s own stock. Both winners have 0.",
    "Laske, montako korttia kunkin omaan pöytäpinoon jäi. Voittajaparin molemmille tulee 0.",
)


class SkipBo(CardGame):
    key = "skip-bo"
    name = "Skip-Bo"
    other_names = ("skipbo", "skippo")
    players = range(2, 7)
    pair_tables = (4, 6)
    options = (_STOCK,)
    table_options = (_STOCK,)
    option_aliases: ClassVar[Mapping[str, str]] = {"pöytäpino": "stock"}
    example_action = "hand 1 > b1"
    example_log = Text(
        "game = skip-bo\nplayers = Aino, Eino\nAino: hand 1 > b1\nAino: stock SB > b1\nAino: hand 9 > d4\n…",
        "peli = skippo\npelaajat = Aino, Eino\nAino: käsi 1 > k1\nAino: pöytäpino SB > k1\nAino: käsi 9 > p4\n…",
    )

    numbers_noted = Text("How many stock cards each has left", "Montako korttia kunkin pöytäpinoon jäi")
    score_name = Text("Points", "Pisteet")
    low_score_wins = False
    counts_cards_left = True
    ranking = ("wins", "points", "cards-left")
    match_targets = (500,)
    youngest_starts = True

    def rulebook(self, rules: Rules, *, with_pairs: bool = False) -> list[Chapter]:
        fits = (players for players in self.players if rules.get("stock", 1) in _STOCK.allowed(players))
        return rulebook.rulebook(rules, max(fits), with_pairs=with_pairs)

    def new_table(self, setup: Setup) -> SkipBoTable:
        return SkipBoTable(setup)

    def read_action(self, text: str) -> Action | None:
        return actions.read_action(text)

    def sheet(self, setup: Setup) -> Sheet:
        title = Text("Stock cards left", "Kortteja jäljellä pöytäpinossa")
        return Sheet(title, _COUNT_IN_PAIRS if setup.in_pairs else _COUNT, weights=WEIGHTS)

    def score_report(self, setup: Setup, report: Report) -> Outcome:
        stock = int(setup.rules["stock"])
        for seat, left in enumerate(report.numbers):
            if not 0 <= left <= stock:
                raise ImpossibleResultError(messages.STOCK_TOO_HIGH(seat, stock=stock, left=left))
        if setup.in_pairs:
            check_pair_went_out(setup.sides, report.numbers, stopped=report.stopped)
        else:
            who_went_out(seats_with(0, report.numbers), stopped=report.stopped)
        return with_points(setup.sides, report.numbers, ending_of(report.stopped))

    def score_totals(self, setup: Setup, scores: Sequence[int], *, may_be_stopped: bool) -> Outcome:
        sides, stock = setup.sides, int(setup.rules["stock"]) * (2 if setup.in_pairs else 1)
        return sides.for_each_seat(from_points(sides.shared(scores), stock, may_be_stopped=may_be_stopped))

    def report_of(self, setup: Setup, outcome: Outcome) -> Report | None:
        return Report(outcome.left) if outcome.left else None

    def keypad(self, table: SkipBoTable) -> Prompt | None:
        return keypad.keypad(table)

    def notepad(self, setup: Setup) -> notepad.Notepad:
        return notepad.notepad(setup)

    def scene(
        self, table: SkipBoTable, end: SkipBoTable, latest: Action | None, finding: Finding | None
    ) -> scene.Scene:
        return scene.scene(table, latest, finding)

    def story(self, setup: Setup, entries: Sequence[Entry]) -> Story:
        return story(setup, entries)

    def play_out(self, setup: Setup, random: Random, *, slips: float = 0) -> list[Entry]:
        return list(FaceUpGame(setup, random).play())
