"""Results that a table reports without its moves: the winner, the order, the numbers or the cards left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from scoring import messages
from scoring.faces import Face
from scoring.findings import ImpossibleResultError, Seats
from scoring.outcome import Ending, Outcome, places_by, places_by_score, seats_with
from scoring.sides import Item, Sides
from scoring.text import Text


@dataclass(frozen=True)
class Question:
    """A question that is answered with a player, or with `nobody`."""

    key: str
    title: Text
    nobody: Text
    mark: Text  # one word beside the player it is true of


WHO_WON = Question("winner", Text("Who won?", "Kuka voitti?"), Text("Nobody", "Ei kukaan"), Text("Won", "Voitti"))


@dataclass(frozen=True)
class Weights:
    """A side's points in a deal that was played out, as a sum that can be done without knowing the game."""

    own: int = 1  # for each of its own number
    for_nothing: int = 0  # if that number is 0
    others: int = 0  # and then for each of the others' numbers
    mark: str = ""  # the key of a question whose answer brings points
    marked: int = 0
    marked_with_nothing: int = 0


@dataclass(frozen=True)
class Sheet:
    """What a game asks for: one number a player, and perhaps some questions."""

    title: Text
    instruction: Text
    questions: tuple[Question, ...] = ()
    weights: Weights = field(default_factory=Weights)


@dataclass(frozen=True)
class Report:
    numbers: tuple[int, ...]
    answers: Mapping[str, int | None] = field(default_factory=dict)
    stopped: bool = False


@dataclass(frozen=True)
class CountSheet:
    """The cards to choose from, for a table that lists what is left in each hand."""

    groups: Sequence[Sequence[Face]]
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Count:
    hands: Sequence[Sequence[str]]  # card codes
    answers: Mapping[str, int | None] = field(default_factory=dict)
    stopped: bool = False


def ending_of(stopped: bool) -> Ending:
    return Ending.STOPPED if stopped else Ending.PLAYED_OUT


def who_went_out(empty_handed: Sequence[int], *, stopped: bool) -> int | None:
    """The one player without cards; in a stopped game there is none."""
    if len(empty_handed) > 1:
        raise ImpossibleResultError(messages.SEVERAL_OUT(players=Seats(empty_handed)))
    if empty_handed and stopped:
        raise ImpossibleResultError(messages.OUT_BUT_STOPPED(empty_handed[0]))
    if not empty_handed and not stopped:
        raise ImpossibleResultError(messages.NO_WINNER())
    return empty_handed[0] if empty_handed else None


def check_pair_went_out(sides: Sides, left: Sequence[int], *, stopped: bool) -> None:
    """Exactly one pair has no cards; in a stopped game none."""
    out = Seats(seat for side in seats_with(0, sides.sums(left)) for seat in sides.seats[side])
    if len(out) > 2:
        raise ImpossibleResultError(messages.SEVERAL_PAIRS_OUT(players=out))
    if out and stopped:
        raise ImpossibleResultError(messages.PAIR_OUT_BUT_STOPPED(players=out))
    if not out and not stopped:
        raise ImpossibleResultError(messages.NO_PAIR_OUT())


def one_for_each_side(sides: Sides, written: Sequence[Item | None]) -> list[Item | None]:
    """A pair's place or points may be written beside either partner, or both."""
    figures = [set(side) - {None} for side in sides.grouped(written)]
    for seats, values in zip(sides.seats, figures, strict=True):
        if len(values) > 1:
            raise ImpossibleResultError(messages.PARTNERS_DIFFER(seats[0], players=Seats(seats)))
    return [next(iter(values), None) for values in figures]


def from_winner(winner: int, *, stopped: bool = False) -> Outcome:
    return Outcome(ending_of(stopped), winners=(winner,))


def from_order(written: Sequence[int], *, stopped: bool = False, allow_ties: bool = True) -> Outcome:
    """People write a tie as 1, 2, 2, 4 or as 1, 2, 2, 3. Any other gap is a slip."""
    places = places_by(written)
    without_gaps = set(written) == set(range(1, len(set(written)) + 1))
    if tuple(written) != places and not without_gaps:
        expected = (place for place in sorted(places) if place not in written)
        unused = (place for place in count(1) if place not in written)
        raise ImpossibleResultError(messages.MISSING_PLACE(place=next(expected, None) or next(unused)))
    for place in sorted(set(places)):
        sharing = seats_with(place, places)
        if len(sharing) > 1 and not stopped and (place == 1 or not allow_ties):
            raise ImpossibleResultError(messages.SHARED_PLACE(place=place, players=Seats(sharing)))
    return Outcome.ranked(ending_of(stopped), places)


def ruling_sheet(score_name: Text) -> Sheet:
    instruction = Text(
        "Write each player's final score, with everything in it. The places follow from these.",
        "Kirjoita kunkin lopulliset pisteet kaikkine lisineen. Sijat määräytyvät niiden mukaan.",
    )
    return Sheet(score_name, instruction)


def from_ruling(scores: Sequence[int], *, low_score_wins: bool, stopped: bool = False) -> Outcome:
    """Scores that an organiser has decided, whether or not cards could give them."""
    return Outcome.ranked(ending_of(stopped), places_by_score(scores, low_score_wins), scores=tuple(scores))
