"""Finding the choice that cost a player most, among those that are clear of the sampling noise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from scoring.actions import Action, Entry
from scoring.advice import Improvement
from scoring.cardgame import Setup
from scoring.ristiseiska.actions import Done, Holds, Play
from scoring.ristiseiska.cards import cards_in
from scoring.ristiseiska.review.hindsight import Hindsight, Moment
from scoring.ristiseiska.review.trials import Trials

_DEALS_TO_SUSPECT = 200
_DEALS_TO_CONFIRM = 1000
_MOST_SUSPECTS = 3
_LEAST_COST = 1.5  # penalty points; less is within the play-outs' own clumsiness
_STANDARD_ERRORS = 3


@dataclass(frozen=True)
class Choice:
    moment: Moment  # the move that shows it
    played: Action
    options: Sequence[Action]
    trials: Trials


def trials_at(setup: Setup, entries: Sequence[Entry], deal: Hindsight, seat: int, step: int) -> Trials:
    """The deal before this step as one seat saw it: its own hand and the moves, and nothing else."""
    own_hand = Entry(seat, Holds(cards_in(deal.moments[0].hands[seat])))
    return Trials(setup, [own_hand, *(entry for entry in entries[:step] if entry.action.is_move)], seat)


def choices_made(setup: Setup, entries: Sequence[Entry], deal: Hindsight, seat: int) -> Iterator[Choice]:
    for moment, following in zip(deal.moments, [*deal.moments[1:], None], strict=True):
        if moment.seat != seat or not isinstance(action := moment.action, Play | Done):
            continue
        trials = trials_at(setup, entries, deal, seat, moment.step)
        if len(options := trials.choices()) > 1:
            # A log may write `close` on a card that closes anyway.
            played = Play(action.card) if isinstance(action, Play) and action not in options else action
            yield Choice(moment, played, options, trials)
        if following and following.declined_by == seat:
            trials = trials_at(setup, entries, deal, seat, following.step)
            if len(options := trials.choices()) > 1:
                yield Choice(moment, Done(), options, trials)


def costliest(choices: Sequence[Choice], random: Random) -> Improvement | None:
    """Every choice gets a quick look. The worst are tried again on fresh deals, since the worst of many is unlucky."""
    suspects = sorted((_quick_look(choice, random) for choice in choices), key=lambda suspect: -suspect[0])
    confirmed = [
        improvement
        for cost, choice, better in suspects[:_MOST_SUSPECTS]
        if cost > _LEAST_COST / 2 and (improvement := _confirm(choice, better, random))
    ]
    return max(confirmed, key=lambda improvement: improvement.cost, default=None)


def _quick_look(choice: Choice, random: Random) -> tuple[float, Choice, Action]:
    means = [fmean(found) for found in choice.trials.penalties(choice.options, _DEALS_TO_SUSPECT, random)]
    best = min(means)
    return means[choice.options.index(choice.played)] - best, choice, choice.options[means.index(best)]


def _confirm(choice: Choice, better: Action, random: Random) -> Improvement | None:
    as_played, otherwise = choice.trials.penalties((choice.played, better), _DEALS_TO_CONFIRM, random)
    savings = [played - other for played, other in zip(as_played, otherwise, strict=True)]
    cost, error = fmean(savings), stdev(savings) / sqrt(len(savings))
    if cost < max(_LEAST_COST, _STANDARD_ERRORS * error):
        return None
    moment = choice.moment
    return Improvement(moment.step, moment.move, choice.played, better, round(cost, 1), round(1.96 * error, 1))
