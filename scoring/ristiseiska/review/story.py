"""The story of a deal: who held back what, and at whose cost."""

from collections.abc import Iterator, Sequence
from itertools import islice

from scoring.actions import Entry
from scoring.cardgame import Setup
from scoring.findings import Finding, Seats
from scoring.ristiseiska.actions import Pass
from scoring.ristiseiska.cards import cards_in
from scoring.ristiseiska.review import messages
from scoring.ristiseiska.review.hindsight import Hindsight, hindsight
from scoring.ristiseiska.review.holding_back import HeldBack, cards_held_back
from scoring.story import MOST_SENTENCES, Statistic, Story, at_step, times, turns

_PASS_WEIGHT = 6  # a pass makes as good a story as this many penalty points


def story(setup: Setup, entries: Sequence[Entry]) -> Story:
    deal = hindsight(setup, entries)
    costly = [held for held in cards_held_back(deal) if held.passes or held.stranded]
    costly.sort(key=lambda held: -_weight(held, deal))
    sentences = list(islice(_sentences(costly, deal), MOST_SENTENCES))
    return Story(sentences or [messages.NOBODY_STUCK()], _counts(deal, costly))


def _weight(held: HeldBack, deal: Hindsight) -> int:
    left = deal.end.rules.points_of(cards_in(sum(held.stranded.values())))
    return (_PASS_WEIGHT * len(held.passes) + left) * held.turns


def _sentences(costly: Sequence[HeldBack], deal: Hindsight) -> Iterator[Finding]:
    for held in costly:
        card, chance = held.card, held.first_chance
        kept = card.bit & deal.end.hands.known[held.seat]
        problem = messages.HELD_TO_THE_END if kept else messages.HELD_BACK
        yield at_step(chance.step, problem(held.seat, card=card, move=chance.move, turns=turns(held.turns)))
        if held.passes:
            passers = Seats(sorted({moment.seat for moment in held.passes}))
            problem = messages.ONE_PASSED_BEHIND if len(passers) == 1 else messages.SEVERAL_PASSED_BEHIND
            yield at_step(held.passes[0].step, problem(card=card, passers=passers, times=times(len(held.passes))))
        if held.stranded:
            hands = tuple(
                messages.CARDS_IN_HAND(seat, cards=" ".join(map(str, cards_in(cards))))
                for seat, cards in held.stranded.items()
            )
            yield at_step(deal.moments[-1].step, messages.LEFT_BEHIND(card=card, hands=hands))


def _counts(deal: Hindsight, costly: Sequence[HeldBack]) -> dict[Statistic, Sequence[int]]:
    seats = deal.end.seats
    passers = [moment.seat for moment in deal.moments if isinstance(moment.action, Pass)]
    holders = [held.seat for held in costly if held.passes]
    counts: dict[Statistic, Sequence[int]] = {
        messages.PASSES: [passers.count(seat) for seat in seats],
        messages.BLOCKS: [holders.count(seat) for seat in seats],
    }
    if deal.end.rules.has_pantti:
        counts[messages.PANTTIS] = [int(seat == deal.end.pantti) for seat in seats]
    return counts
