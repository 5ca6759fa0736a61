import pytest

from scoring import Verdict
from tests.scoring.logs import codes, in_turn, ristiseiska

EIGHT = "ABCDEFGH"
# A deals, so B, C, D and E have seven cards and the others six. A plays six and is out.
ROUNDS = in_turn(
    "C7 C6 C8 C5 C4 C3 C9 C10  CJ CQ D7 D6 D8 D5 D4 D3  D9 D10 DJ DQ H7 H6 H8 H5 "
    "H4 H3 H9 H10 HJ HQ S7 S6  S8 S5 S4 S3 S9 S10 SJ pass  SQ",
    EIGHT,
)
LEFT = ["B: left CA C2", "C: left CK DK", "D: left DA D2", "E: left S2 HK", "F: left H2", "G: left SK", "H: left SA HA"]


def deal(*lines, **rules):
    return ristiseiska(*lines, players=", ".join(EIGHT), dealer="A", **rules)


def test_penalties_are_the_cards_left_and_the_pantti():
    judgement = deal(*ROUNDS, *LEFT)
    assert judgement.verdict is Verdict.VERIFIED
    assert judgement.outcome.scores == (0, 3, 26, 3, 15, 2, 13, 27)
    assert judgement.outcome.places == (1, 3, 7, 3, 6, 2, 5, 8)


def test_house_rules_change_the_values():
    judgement = deal(*ROUNDS, *LEFT, ace_value=14, court_value=10, pantti_value=5)
    assert judgement.outcome.scores == (0, 16, 20, 16, 12, 2, 10, 33)


def test_the_last_hand_is_the_rest_of_the_pack():
    assert deal(*ROUNDS, *LEFT[1:]).outcome == deal(*ROUNDS, *LEFT).outcome


def test_with_two_hands_uncounted_only_the_winner_is_known():
    judgement = deal(*ROUNDS, *LEFT[2:], winner="A", score="1,1,1,1,1,1,1,1")
    assert judgement.verdict is Verdict.UNFINISHED
    assert (judgement.outcome.winners, judgement.outcome.places, judgement.outcome.scores) == ((0,), None, None)


def test_wrong_claims_follow_at_their_header_lines():
    judgement = deal(*ROUNDS, *LEFT, score="0,0,0,0,0,0,0,0", winner="A, B")
    assert [(found.code, found.line) for found in judgement.findings] == [("wrong-winner", 5), ("wrong-score", 4)]
    assert judgement.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        (["B: C2"], "game-over"),
        (["F: left H2", "F: left H2"], "misplaced"),
        (["F: left H2", "G: left H2"], "duplicate-card"),
        (["F: left H3"], "duplicate-card"),
        (["F: left H2 SK"], "wrong-count"),
    ],
)
def test_faults_after_the_end(extra, code):
    assert codes(deal(*ROUNDS, *extra)) == [code]


def test_playing_for_places_skips_those_who_are_out():
    rest = in_turn("C2 CK D2 DK H2 SK SA  CA DA HA HK", "BCDEFGHBCDE")
    assert deal(*ROUNDS, *rest, finish="places", extra_play="no").outcome.places == (1, 4, 5, 6, 7, 2, 3, 8)


def test_a_stop_while_playing_for_places_ranks_the_rest_by_cards():
    judgement = deal(*ROUNDS, "stop", finish="places")
    assert judgement.verdict is Verdict.VERIFIED
    assert (judgement.outcome.places, judgement.outcome.scores) == ((1, 4, 4, 4, 4, 2, 2, 4), None)


def test_after_a_stop_everyone_counts_a_penalty():
    judgement = deal(*ROUNDS[:-1], "stop", *LEFT)
    assert judgement.outcome.scores == (12, 3, 26, 3, 15, 2, 13, 27)
    assert judgement.outcome.winners == (5,)


@pytest.mark.parametrize(("last_card", "winners"), [("kept", None), ("given", (0,))])
def test_a_givers_last_card(last_card, winners):
    judgement = deal(*ROUNDS[:33], "B: pass", on_pass="give", last_card=last_card)
    assert judgement.outcome.winners == winners


def test_a_card_seen_given_cannot_be_missing_from_the_hand_left():
    lines = [*ROUNDS[:39], "H: pass gets SK", "A: SQ"]
    rules = {"on_pass": "give", "last_card": "given", "finish": "places"}
    assert codes(deal(*lines, "stop", "H: left SK SA HA", **rules)) == []
    assert codes(deal(*lines, "stop", "H: left CA SA HA", **rules)) == ["not-held"]


def test_unseen_gifts_that_all_turned_up_leave_the_hands_certain():
    dealt = [
        "A: holds C7 D7 H7 S7 C6 CA C2 C3 C4 C5 C8 C9 C10 CJ CQ CK SA S2",
        "B: holds DA D2 D3 D4 D5 D6 D8 D9 D10 DJ DQ DK S3 S4 S5 S6 S8",
    ]
    judgement = ristiseiska(*dealt, *in_turn("C7 pass pass pass D7 D6 H7 D8 H6 H8"), "stop", on_pass="give")
    assert judgement.outcome.scores == (94, 96, 125)
