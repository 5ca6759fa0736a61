"""Advice in the middle of a deal, and each player's appraisal after it."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from statistics import fmean

from scoring import messages as common
from scoring.actions import Entry
from scoring.advice import Advice, Adviser, Appraisal, CannotAdviseError, Improvement
from scoring.cardgame import Setup
from scoring.findings import Finding
from scoring.outcome import Ending
from scoring.ristiseiska.actions import Done, Holds, Play
from scoring.ristiseiska.cards import SEVEN_OF_CLUBS
from scoring.ristiseiska.review import messages
from scoring.ristiseiska.review.choices import choices_made, costliest, trials_at
from scoring.ristiseiska.review.hindsight import Hindsight, hindsight
from scoring.ristiseiska.review.trials import Trials, table_after
from scoring.ristiseiska.rules import HouseRules
from scoring.story import at_step

_DEALS_TO_ADVISE = 2000
_DEALS_TO_VALUE_A_HAND = 1200
_MOST_MOVES = 500  # no deal is this long without false passes, and each choice replays all before it
_SEED = 7  # fixed, so that the same view always gets the same answer


class RistiseiskaAdviser(Adviser):
    def __init__(self, setup: Setup, entries: Sequence[Entry]) -> None:
        self._setup, self._entries = setup, entries

    def advise(self, deals: int = _DEALS_TO_ADVISE) -> list[Advice]:
        if reason := self._why_not_by_these_rules():
            raise CannotAdviseError(reason)
        trials = self._trials_in_turn()
        choices = trials.choices()
        penalties = trials.penalties(choices, deals, Random(_SEED))
        advice = [Advice(action, fmean(found)) for action, found in zip(choices, penalties, strict=True)]
        return sorted(advice, key=lambda choice: choice.penalty)

    def why_not_appraised(self) -> Finding | None:
        if reason := self._why_not_by_these_rules():
            return reason
        if self._deal.end.ending is Ending.STOPPED:
            return messages.STOPPED()
        if self._deal.end.moves > _MOST_MOVES:
            return messages.TOO_LONG(most=_MOST_MOVES)
        return None if self._deal.end.outcome().scores else messages.HANDS_UNKNOWN()

    def appraise(self, seat: int) -> Appraisal:
        random, deal = Random(_SEED + seat), self._deal
        as_dealt = trials_at(self._setup, self._entries, deal, seat, step=0)
        [penalties] = as_dealt.penalties([None], _DEALS_TO_VALUE_A_HAND, random)
        choices = list(choices_made(self._setup, self._entries, deal, seat))
        improvement = costliest(choices, random)
        play_outs = as_dealt.play_outs + sum(choice.trials.play_outs for choice in choices)
        penalty = deal.end.outcome().of_seat(seat).score or 0
        return Appraisal(round(fmean(penalties), 1), penalty, len(choices), improvement, play_outs)

    def tell(self, seat: int, improvement: Improvement) -> Finding:
        step, move, played, better, cost, _ = improvement
        done, instead = messages.what_was_done(played, better), messages.what_was_better(played, better)
        card = better.card if isinstance(better, Play) else None  # for the replay to mark
        told = messages.IMPROVEMENT(seat, move=move, played=done, better=instead, cost=round(cost), card=card)
        return at_step(step, told)

    @cached_property
    def _deal(self) -> Hindsight:
        return hindsight(self._setup, self._entries)

    def _why_not_by_these_rules(self) -> Finding | None:
        rules = HouseRules.of(self._setup.rules)
        if rules.has_gifts:
            return messages.HAS_GIFTS()
        return messages.PLAYS_FOR_PLACES() if rules.plays_for_places else None

    def _trials_in_turn(self) -> Trials:
        table = table_after(self._setup, self._entries)
        if table.ending:
            raise CannotAdviseError(common.GAME_OVER())
        holds = {seat: action for seat, action in self._entries if isinstance(action, Holds)}
        moves = [entry for entry in self._entries if entry.action.is_move]
        seat = table.turn
        if seat is None:
            seat = next((seat for seat, hand in holds.items() if SEVEN_OF_CLUBS in hand.cards), None)
        elif table.extra_play and seat not in holds:
            # A log need not say that an extra play was declined.
            moves.append(Entry(seat, Done()))
            seat = table.neighbour(seat)
        if seat is None or seat not in holds:
            raise CannotAdviseError(messages.NO_HOLDS())
        return Trials(self._setup, [Entry(seat, holds[seat]), *moves], seat)
