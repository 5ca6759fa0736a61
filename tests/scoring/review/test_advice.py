import json
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings

from benchmarks.advised_bot import points_saved
from scoring import CannotAdviseError, UnreadableLogError, advise, read_log, replay, write_log
from scoring.actions import Entry
from scoring.registry import GAMES
from scoring.ristiseiska.actions import Holds, Pass
from scoring.ristiseiska.cards import cards_in
from scoring.ristiseiska.review.adviser import RistiseiskaAdviser
from scoring.ristiseiska.review.choices import choices_made
from scoring.ristiseiska.review.hindsight import hindsight
from scoring.ristiseiska.review.view import View
from tests.scoring.logs import in_turn, log_of
from tests.scoring.review.dealing import as_log, judgeable_setups, unfinished
from tests.scoring.strategies import seeds

POSITIONS = Path(__file__).parents[4] / "shared/samples/advice/positions.jsonl"
HAND = "A: holds C7 C8 C2 D7 D10 DJ DQ DK S7 HA H2 H3 H4"
FOUR = "A, B, C, D"


def advised(*lines, **header):
    return advise(log_of("ristiseiska", *lines, players=FOUR, **header))


def redealt(setup, entries, seat, random):
    """The same moves, with the cards that `seat` has not seen lying otherwise."""
    table, moves = replay(setup, entries).table, entries[setup.players :]
    hands = View(table, seat).deal(random)
    for mover, action in moves:
        hands[mover] |= action.card.bit if hasattr(action, "card") else 0
    return [*(Entry(holder, Holds(cards_in(hand))) for holder, hand in enumerate(hands)), *moves]


def test_it_opens_the_suit_of_its_own_costly_cards():
    advice = advised(HAND, *in_turn("C7 H7 H6 H8", "ABCD"))
    assert [str(choice.action) for choice in advice] == ["D7", "S7"]
    assert 0 < advice[0].penalty < advice[1].penalty


def test_a_log_its_text_and_its_bytes_get_the_same_answer():
    text = log_of("ristiseiska", HAND, *in_turn("C7 H7 H6 H8", "ABCD"), players=FOUR)
    assert advise(text) == advise(text.encode()) == advise(read_log(text))


def test_the_house_rules_set_the_penalties():
    moves = in_turn("C7 H7 H6 H8", "ABCD")
    cheap, usual, dear = (advised(HAND, *moves, pantti_value=value)[0].penalty for value in (0, 25, 100))
    assert cheap < usual < dear


@settings(max_examples=40)
@given(judgeable_setups, seeds)
def test_the_choices_are_the_honest_legal_moves_best_first(setup, random):
    entries = unfinished(setup, random, slips=0.05)
    table = replay(setup, entries).table
    legal = {action for seat, action in table.next_moves() if seat == table.turn}
    advice = RistiseiskaAdviser(setup, entries).advise(deals=10)
    assert {choice.action for choice in advice} == (legal - {Pass()} or legal)
    assert [choice.penalty for choice in advice] == sorted(choice.penalty for choice in advice)


@pytest.mark.parametrize("players", [3, 4, 6])
def test_two_deals_that_look_the_same_from_a_seat_get_the_same_advice_there(players):
    setup, random = GAMES["ristiseiska"].setup(players), Random(players)
    one = unfinished(setup, random)[: players + 14]
    seat = replay(setup, one).table.turn
    other = redealt(setup, one, seat, random)
    assert one != other
    assert advise(write_log(as_log(setup, one))) == advise(write_log(as_log(setup, other)))


@settings(max_examples=15)
@given(judgeable_setups, seeds)
def test_a_choice_in_a_finished_deal_is_judged_as_it_would_have_been_before_the_rest_was_seen(setup, random):
    entries = setup.game.play_out(setup, random)
    deal = hindsight(setup, entries)
    choice = next(
        (choice for choice in choices_made(setup, entries, deal, 0) if choice.played == choice.moment.action), None
    )
    if choice:
        so_far = [Entry(0, Holds(cards_in(deal.moments[0].hands[0]))), *entries[: choice.moment.step]]
        at_the_time = dict(RistiseiskaAdviser(setup, so_far).advise(deals=20))
        afterwards = choice.trials.penalties(choice.options, 20, Random(7))
        assert dict(zip(choice.options, map(fmean, afterwards), strict=True)) == at_the_time


def test_before_the_first_play_the_seven_of_clubs_is_the_only_choice():
    assert [str(choice.action) for choice in advised(HAND)] == ["C7"]


def test_an_extra_play_need_not_be_logged_as_declined():
    lines = ["D: holds HA H2 H3 H4 H5 H6 H7 H8 H9 H10 HJ C4 S7", *in_turn("C7 C6 C8 H7 C5 D7 D6 C4 C3 D8", "ABCD")]
    advice = advised(*lines, "C: C2 close")
    assert advice == advised(*lines, "C: C2 close, done")
    assert {str(choice.action) for choice in advice} == {"H6", "S7"}


@pytest.mark.parametrize(
    ("lines", "rules", "code"),
    [
        (["A: C7"], {}, "no-holds"),
        ([HAND, "A: C7"], {}, "no-holds"),
        ([], {}, "no-holds"),
        ([HAND, "stop"], {}, "game-over"),
        ([HAND, "A: D7"], {}, "illegal"),
        ([HAND], {"on_pass": "give"}, "not-judged"),
        ([HAND], {"finish": "places"}, "not-judged"),
    ],
)
def test_it_says_why_it_cannot_advise(lines, rules, code):
    with pytest.raises(CannotAdviseError, match=f"^{code}: [A-Z]") as refusal:
        advised(*lines, **rules)
    assert refusal.value.finding.code == code


def test_skip_bo_and_junk_get_no_advice():
    with pytest.raises(CannotAdviseError, match="no advice for Skip-Bo"):
        advise(log_of("skip-bo"))
    with pytest.raises(UnreadableLogError):
        advise("junk")


def test_a_bot_that_follows_the_advice_beats_the_demos_over_the_same_deals():
    saved = points_saved(players=4, deals=100, samples=20)
    assert saved.mean - saved.margin > 0, saved


@pytest.mark.skipif(not POSITIONS.exists(), reason="needs ../shared")
def test_the_first_choice_gives_away_far_less_than_a_rule_of_thumb():
    ours = thumbs = 0
    for position in map(json.loads, POSITIONS.read_text("utf-8").splitlines()):
        log, penalties = read_log(position["log"]), position["penalty"]
        first = RistiseiskaAdviser(log.setup, log.entries).advise(deals=200)[0]
        ours += penalties[str(first.action)] - min(penalties.values())
        thumbs += penalties[position["thumb"]] - min(penalties.values())
    assert ours <= 0.4 * thumbs
