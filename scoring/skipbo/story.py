"""The story of a game: chances missed, the longest run, and who had the wild cards."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from scoring.actions import Entry
from scoring.cardgame import Setup
from scoring.findings import Finding, Problem
from scoring.skipbo.actions import Build
from scoring.skipbo.cards import WILD, card_name
from scoring.skipbo.chances import MissedChance, missed_chances
from scoring.story import Statistic, Story, at_step
from scoring.text import Text

_MISSED = Problem(
    "missed-stock",
    "On move {move}, {player} could have played the {card} from the stock with the cards in sight.",
    "{player} olisi voinut siirrolla {move} pelata pöytäpinostaan kortin {card} näkyvillä olleilla korteilla.",
)
_MISSED_PARTNERS = Problem(
    "missed-stock",
    "On move {move}, {player} could have played the {card} from the partner’s stock with the cards in sight.",
    "{player} olisi voinut siirrolla {move} pelata parinsa pöytäpinosta kortin {card} näkyvillä olleilla korteilla.",
)
_LONGEST_RUN = Problem(
    "longest-run",
    "{player} made the longest run: {cards} cards in one turn, starting on move {move}.",
    "Pisimmän sarjan pelasi {player}: {cards} korttia yhdellä vuorolla, siirrosta {move} alkaen.",
)
_WILDS = Problem("wild-cards", "Wild cards played: {counts}.", "Skip-Bo-kortteja pelasivat {counts}.")
_COUNT = Problem("wild-cards", "{player} {count}", "{player} ({count})")
_NO_WILDS = Problem("wild-cards", "Nobody played a wild card.", "Kukaan ei pelannut Skip-Bo-korttia.")

_MISSED_TURNS = Statistic(
    "missed_stock", Text("Turns with a stock card left unplayed", "Vuorot, joilla pöytäpinon kortti jäi pelaamatta")
)
_RUNS = Statistic("longest_run", Text("Longest run", "Pisin sarja"))
_WILDS_PLAYED = Statistic("wild_cards", Text("Wild cards played", "Pelatut Skip-Bo-kortit"))


class _Built(NamedTuple):
    step: int
    move: int
    seat: int
    is_wild: bool


def story(setup: Setup, entries: Sequence[Entry]) -> Story:
    seats, runs, missed = range(setup.players), _runs(entries), list(missed_chances(setup, entries))
    wilds = [built for run in runs for built in run if built.is_wild]
    counts: dict[Statistic, Sequence[int]] = {
        _MISSED_TURNS: [sum(chance.seat == seat for chance in missed) for seat in seats],
        _RUNS: [max((len(run) for run in runs if run[0].seat == seat), default=0) for seat in seats],
        _WILDS_PLAYED: [sum(built.seat == seat for built in wilds) for seat in seats],
    }
    told = [_tell(chance) for chance in missed]
    sentences = told[-1:]  # the last had the least time to be made good
    if len(longest := max(runs, key=len, default=[])) > 1:
        first = longest[0]
        sentences.append(at_step(first.step, _LONGEST_RUN(first.seat, cards=len(longest), move=first.move)))
    each = tuple(_COUNT(seat, count=count) for seat, count in enumerate(counts[_WILDS_PLAYED]))
    sentences.append(at_step(wilds[0].step, _WILDS(counts=each)) if wilds else _NO_WILDS())
    return Story(sentences, counts, told[:-1])


def _runs(entries: Sequence[Entry]) -> list[list[_Built]]:
    """The cards built in each turn that had any."""
    moves = [(step, seat, action) for step, (seat, action) in enumerate(entries) if action.is_move]
    built = (
        _Built(step, move, seat, action.card == WILD) if isinstance(action, Build) and seat is not None else None
        for move, (step, seat, action) in enumerate(moves, start=1)
    )
    return [list(filter(None, run)) for is_run, run in groupby(built, key=bool) if is_run]


def _tell(chance: MissedChance) -> Finding:
    wording = _MISSED_PARTNERS if chance.is_partners else _MISSED
    return at_step(chance.step, wording(chance.seat, move=chance.move, card=card_name(chance.card)))
