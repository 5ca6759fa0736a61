"""Ristiseiska as the rest of the engine sees it."""

from collections.abc import Sequence
from random import Random

from scoring.actions import Action, Entry
from scoring.cardgame import CardGame, Setup
from scoring.findings import Finding
from scoring.keypad import CardPick, Prompt
from scoring.options import Rules
from scoring.outcome import Outcome
from scoring.reported import Count, CountSheet, Report, Sheet
from scoring.ristiseiska import actions, bot, counted, keypad, notepad, reported, rulebook, scene
from scoring.ristiseiska.review.adviser import RistiseiskaAdviser
from scoring.ristiseiska.review.messages import BLOCKS, PANTTIS, PASSES
from scoring.ristiseiska.review.story import story
from scoring.ristiseiska.rules import OPTIONS, HouseRules
from scoring.ristiseiska.table import RistiseiskaTable
from scoring.rulebook import Chapter
from scoring.story import Story
from scoring.text import Text


class Ristiseiska(CardGame):
    key = "ristiseiska"
    name = "Ristiseiska"
    players = range(2, 9)
    has_dealer = True
    options = OPTIONS
    example_action = "♠9"
    example_log = Text(
        "game = ristiseiska\nplayers = Aino, Eino\nAino: C7\nEino: pass\nAino: H7\n…\nEino: left S2 SK",
        "peli = ristiseiska\npelaajat = Aino, Eino\nAino: risti7\nEino: ohi\nAino: hertta7\n…\nEino: jäi pata2 pataK",
    )

    numbers_noted = Text("Each player's penalty points", "Kunkin pelaajan sakkopisteet")
    pantti_name = Text("pantti", "pantti")
    score_name = Text("Penalty points", "Sakkopisteet")
    low_score_wins = True
    ranking = ("average", "wins")
    match_targets = (100, 200)
    has_adviser = True
    career_statistics = (PASSES, PANTTIS, BLOCKS)

    def rulebook(self, rules: Rules, *, with_pairs: bool = False) -> list[Chapter]:
        return rulebook.rulebook(self.setup(self.players[0], rules).rules)

    def new_table(self, setup: Setup) -> RistiseiskaTable:
        return RistiseiskaTable(setup)

    def read_action(self, text: str) -> Action | None:
        return actions.read_action(text)

    def sheet(self, setup: Setup) -> Sheet | None:
        return reported.sheet(setup)

    def score_report(self, setup: Setup, report: Report) -> Outcome:
        return reported.score_report(setup, report)

    def score_totals(self, setup: Setup, scores: Sequence[int], *, may_be_stopped: bool) -> Outcome:
        return reported.score_totals(setup, scores, may_be_stopped=may_be_stopped)

    def report_of(self, setup: Setup, outcome: Outcome) -> Report | None:
        return reported.report_of(setup, outcome)

    def pantti_cost(self, setup: Setup, *, has_won: bool) -> int:
        rules = HouseRules.of(setup.rules)
        return rules.pantti_value if rules.winner_pays_pantti or not has_won else 0

    def count_sheet(self, setup: Setup) -> CountSheet | None:
        return counted.count_sheet(setup)

    def score_count(self, setup: Setup, count: Count) -> Outcome:
        return counted.score_count(setup, count)

    def keypad(self, table: RistiseiskaTable) -> Prompt | CardPick | None:
        return keypad.keypad(table)

    def notepad(self, setup: Setup) -> notepad.Notepad:
        return notepad.notepad(setup)

    def scene(
        self, table: RistiseiskaTable, end: RistiseiskaTable, latest: Action | None, finding: Finding | None
    ) -> scene.Scene:
        return scene.scene(table, end, latest, finding)

    def story(self, setup: Setup, entries: Sequence[Entry]) -> Story:
        return story(setup, entries)

    def adviser(self, setup: Setup, entries: Sequence[Entry]) -> RistiseiskaAdviser:
        return RistiseiskaAdviser(setup, entries)

    def play_out(self, setup: Setup, random: Random, *, slips: float = 0) -> list[Entry]:
        return bot.as_watched(bot.play_face_up(setup, random, slips=slips))
