"""A result reported as the points in each hand, and who holds the pantti."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from scoring.cardgame import Setup
from scoring.findings import ImpossibleResultError, Seats
from scoring.outcome import Ending, Outcome, seats_with
from scoring.reported import WHO_WON, Question, Report, Sheet, Weights, who_went_out
from scoring.ristiseiska import messages
from scoring.ristiseiska.cards import PACK, SEVEN_OF_CLUBS
from scoring.ristiseiska.penalties import with_penalties
from scoring.ristiseiska.rules import HouseRules, dealt_sizes
from scoring.text import Text

PANTTI = Question(
    "pantti",
    Text("Who holds the pantti?", "Kenelle pantti jäi?"),
    Text("Nobody", "Ei kenellekään"),
    Text("Pantti", "Pantti"),
)
_WINNER = replace(WHO_WON, title=Text("Who went out?", "Kuka pääsi korteistaan?"))


def sheet(setup: Setup) -> Sheet | None:
    rules = HouseRules.of(setup.rules)
    if rules.plays_for_places:
        return None
    en = "Add up the cards left in each hand. The winner has 0."
    fi = "Laske käteen jääneet pisteet. Voittajalle tulee 0."
    questions, weights = [], Weights()
    if rules.has_pantti:
        en += f" Leave out the pantti: its {rules.pantti_value} points are added for you."
        fi += f" Jätä pantti pois: ohjelma lisää sen {rules.pantti_value} pistettä."
        questions.append(PANTTI)
        winners = rules.pantti_value if rules.winner_pays_pantti else 0
        weights = Weights(mark=PANTTI.key, marked=rules.pantti_value, marked_with_nothing=winners)
    if not rules.ace_value:  # then a hand of aces is worth 0 too
        questions.append(_WINNER)
    return Sheet(
        Text("Penalty points from the cards", "Sakkopisteet korteista"), Text(en, fi), tuple(questions), weights
    )


def score_report(setup: Setup, report: Report) -> Outcome:
    rules = HouseRules.of(setup.rules)
    winner = _winner(rules, report)
    hands = {seat: points for seat, points in enumerate(report.numbers) if seat != winner}
    # Nobody need have noted the dealer, so any hand may be one of the larger ones.
    largest_hand = len(PACK) if rules.has_gifts else max(dealt_sizes(setup.players, 0))
    values = tuple(sorted(rules.value_of(card) for card in PACK if report.stopped or card is not SEVEN_OF_CLUBS))
    _check_each(hands, values, largest_hand)
    _check_together(hands, values, largest_hand)
    return with_penalties(rules, report.numbers, winner, report.answers.get(PANTTI.key) if rules.has_pantti else None)


def score_totals(setup: Setup, scores: Sequence[int], *, may_be_stopped: bool) -> Outcome:
    """Any of them may include the pantti, so they cannot be held to the cards as closely as a report is."""
    rules = HouseRules.of(setup.rules)
    most = sum(map(rules.value_of, PACK)) + rules.pantti_value
    for seat, points in enumerate(scores):
        if points > most:
            raise ImpossibleResultError(messages.HAND_TOO_HIGH(seat, points=points, most=most))
    winner = who_went_out(seats_with(0, scores), stopped=may_be_stopped and 0 not in scores)
    return with_penalties(rules, scores, winner, None)


def report_of(setup: Setup, outcome: Outcome) -> Report | None:
    if not outcome.scores or not outcome.winners:
        return None
    winner = None if outcome.ending is Ending.STOPPED else outcome.winners[0]
    pantti = with_penalties(HouseRules.of(setup.rules), [0] * setup.players, winner, outcome.pantti).scores or ()
    points = tuple(score - paid for score, paid in zip(outcome.scores, pantti, strict=True))
    return Report(points, {PANTTI.key: outcome.pantti, _WINNER.key: winner})


def _winner(rules: HouseRules, report: Report) -> int | None:
    if rules.ace_value:
        return who_went_out(seats_with(0, report.numbers), stopped=report.stopped)
    named = report.answers.get(_WINNER.key)
    if named is None and not report.stopped:
        raise ImpossibleResultError(messages.NAME_THE_WINNER())
    if named is not None and report.numbers[named]:
        raise ImpossibleResultError(messages.WINNER_HAS_POINTS(named))
    return who_went_out([] if named is None else [named], stopped=report.stopped)


def _check_each(hands: dict[int, int], values: tuple[int, ...], largest_hand: int) -> None:
    most = sum(values[-largest_hand:])
    for seat, points in hands.items():
        if points > most:
            raise ImpossibleResultError(messages.HAND_TOO_HIGH(seat, points=points, most=most))
        if points < 0 or not _possible_sums(values, largest_hand) >> points & 1:
            raise ImpossibleResultError(messages.NO_SUCH_HAND(seat, points=points))


def _check_together(hands: dict[int, int], values: Sequence[int], largest_hand: int) -> None:
    """The lowest hands need a card each, and the highest cannot share the high cards."""
    rising = sorted(hands, key=hands.__getitem__)
    for count in range(2, len(rising) + 1):
        lowest, highest = rising[:count], rising[-count:]
        if sum(hands[seat] for seat in lowest) < sum(values[:count]):
            raise ImpossibleResultError(messages.HANDS_TOO_LOW(players=Seats(sorted(lowest))))
        points, most = sum(hands[seat] for seat in highest), sum(values[-count * largest_hand :])
        if points > most:
            raise ImpossibleResultError(
                messages.HANDS_TOO_HIGH(players=Seats(sorted(highest)), points=points, most=most)
            )


@cache
def _possible_sums(values: tuple[int, ...], largest_hand: int) -> int:
    """Bit n is set if some hand of at least one card is worth n."""
    by_size = [1] + [0] * largest_hand
    for value in values:
        for size in range(largest_hand, 0, -1):
            by_size[size] |= by_size[size - 1] << value
    sums = 0
    for reachable in by_size[1:]:
        sums |= reachable
    return sums
