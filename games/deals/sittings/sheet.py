"""A sitting's running score sheet. A match's places are derived from it, so they follow every correction."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import zip_longest
from urllib.parse import urlencode
from uuid import UUID

from clubs.access import Actor
from games.access.passes import pass_of
from games.deals.recording.table_rules import choices_of
from games.display.score_lines import ScoreLines
from games.display.summaries import Summary, summaries
from games.models import Evening, Game, HouseRules, Sitting, Way
from scoring.cardgame import Setup
from scoring.match import Match, add_up
from scoring.outcome import Outcome

MOVES = "moves"


@dataclass(frozen=True)
class Deal:
    summary: Summary
    number: int | None  # a voided one has none
    totals: Sequence[int] | None  # None if it is voided, open, unapproved, or came after the match had ended

    @property
    def cells(self) -> list[tuple[object, int | None]]:
        return list(zip_longest(self.summary.lines.by_side, self.summary.game.sitting.sides.shared(self.totals or ())))

    @property
    def entered(self) -> str:
        return json.dumps(self.summary.result and self.summary.result.entered)


class ScoreSheet:
    def __init__(self, sitting: Sitting, loaded: list[Summary] | None = None) -> None:
        self.sitting = sitting
        games = Game.objects.of(sitting.evening.club).filter(sitting=sitting.pk).order_by("deal_number")
        self._all = loaded or (summaries(games) if sitting.pk else [])
        self._standing = [summary for summary in self._all if not (summary.result and summary.result.is_void)]
        self._finished = [summary for summary in self._standing if summary.result and not summary.result.is_awaited]
        scores = [summary.lines.outcome.scores for summary in self._finished]
        self.match: Match = add_up(
            sitting.card_game, sitting.sides, scores, sitting.target, is_cut_short=sitting.is_cut_short
        )

    @cached_property
    def house(self) -> HouseRules:
        return HouseRules.of(self.sitting.evening.club)[self.sitting.game_key]

    @property
    def deals(self) -> list[Deal]:
        numbers = {summary.game: number for number, summary in enumerate(self._standing, start=1)}
        totals = {summary.game: running for summary, running in zip(self._finished, self.match.running, strict=False)}
        return [Deal(summary, numbers.get(summary.game), totals.get(summary.game)) for summary in self._all]

    @property
    def deals_made(self) -> int:
        return len(self._all)

    @property
    def next_number(self) -> int:
        return len(self._standing) + 1

    @property
    def open_game(self) -> Game | None:
        return next((summary.game for summary in self._standing if not summary.result), None)

    @property
    def takes_deals(self) -> bool:
        return not (self.final or self.open_game)

    def is_next(self, deals_seen: int) -> bool:
        return deals_seen == self.deals_made and self.takes_deals

    def entered_after(self, row: UUID | None, deals_seen: int) -> list[Deal]:
        """The deals that a phone had not seen, whose last row was that one, or else that many down."""
        ids = [summary.game.public_id for summary in self._all]
        return [deal for deal in self.deals[ids.index(row) + 1 if row in ids else deals_seen :] if deal.number]

    @property
    def has_scores(self) -> bool:
        return any(summary.lines.has_scores for summary in self._finished)

    @property
    def without_points(self) -> list[Deal]:
        """Deals that add nothing to totals that are being kept."""
        counted = [deal for deal in self.deals if deal.totals] if self.sitting.target or self.has_scores else []
        return [deal for deal in counted if not deal.summary.lines.has_scores]

    @property
    def shows_dates(self) -> bool:
        return any(summary.game.evening.is_past for summary in self._all)

    @property
    def own_evening(self) -> Evening | None:
        """A drawn table plays for its evening until that is past and has the table's result."""
        evening = self.sitting.evening
        has_result = any(summary.game.evening == evening for summary in self._standing)
        return evening if self.sitting.round and not (evening.is_past and has_result) else None

    def evening_for(self, actor: Actor) -> Evening | None:
        """A table's phone knows only the evening of its pass."""
        return self.sitting.evening if pass_of(actor) else self.own_evening

    @property
    def last_day(self) -> date | None:
        return self._all[-1].game.evening.date if self._all else None

    @property
    def likely_day(self) -> date:
        """Today, unless an earlier day's sheet is being typed in."""
        club, last = self.sitting.evening.club, self._all[-1].game if self._all else None
        is_being_typed = last and not self.sitting.round and club.day_of(last.entered_at) == club.today()
        return last.evening.date if last and is_being_typed else club.today()

    @property
    def wins(self) -> list[int]:
        places = [[line.figures.place for line in summary.lines.by_seat] for summary in self._finished]
        return [sum(deal[seat] == 1 for deal in places) for seat in range(self.sitting.sides.number)]

    @property
    def totals(self) -> Sequence[int]:
        return self.sitting.sides.shared(self.match.totals)

    @property
    def final(self) -> ScoreLines | None:
        return self.standing if self.match.places else None

    @property
    def standing(self) -> ScoreLines:
        card_game, sides, totals = self.sitting.card_game, self.sitting.sides, self.match.totals
        outcome = Outcome(places=sides.places_by_score(totals, card_game.low_score_wins), scores=totals)
        return ScoreLines.computed(card_game, self.sitting.names, outcome, in_pairs=sides.in_pairs)

    @property
    def usual_way(self) -> str:
        """A match needs scores, whatever the club writes down otherwise."""
        return Way.NUMBERS if self.sitting.target and not self.house.notes_numbers else self.house.way

    @property
    def last_way(self) -> str | None:
        if not self._standing or not (result := self._standing[-1].result):
            return None
        return MOVES if result.is_from_moves else result.entered.get("way")

    @property
    def other_targets(self) -> list[int]:
        """Those that would leave no deal out. A drawn table plays the round's games, and no match."""
        sitting = self.sitting
        if sitting.round or self.final or not (self.has_scores or self.house.notes_numbers):
            return []
        before_last = max((0, *(max(totals) for totals in self.match.running[:-1])))
        return [
            target for target in sitting.card_game.match_targets if target != sitting.target and target > before_last
        ]

    @property
    def may_be_cut_short(self) -> bool:
        return bool(self.sitting.target) and self.has_scores and self.takes_deals

    @property
    def next_dealer(self) -> int:
        """A voided deal is dealt again by the same player."""
        players = len(self.sitting.members)
        if not self._all or (dealer := self._all[-1].game.dealer) is None:
            return players - 1
        return (dealer + (self._all[-1] in self._standing)) % players

    def next_setup(self, dealer: int) -> Setup:
        """A match keeps the rules it began with. Raises `BadSetupError` if the club's no longer suit this table."""
        if self.keeps_its_rules:
            first = self._all[0].game.setup
            return first.game.setup(first.players, first.rules, dealer, in_pairs=first.in_pairs)
        return self.sitting.setup(self.house, dealer)

    @property
    def keeps_its_rules(self) -> bool:
        return bool(self.sitting.target and self._all)

    @property
    def rematch(self) -> str:
        """The query that begins another match like this."""
        sitting = self.sitting
        picks = {
            "game": sitting.game_key,
            "target": sitting.target,
            "player": [member.public_id for member in sitting.members],
        }
        return urlencode(picks | choices_of(sitting.members, sitting.sides, sitting.rules), doseq=True)
