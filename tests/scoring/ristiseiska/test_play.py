import pytest

from scoring import Verdict, read_log, replay
from tests.scoring.logs import CLUBS_TO_THE_THREE, codes, in_turn, log_of, messages, ristiseiska

TO_THE_THREE = in_turn(CLUBS_TO_THE_THREE)
TO_THE_THREE_AND_QUEEN = in_turn(f"{CLUBS_TO_THE_THREE} C9 C10 CJ CQ pass pass")


def table_after(*lines, **rules):
    log = read_log(log_of("ristiseiska", *lines, **rules))
    replayed = replay(log.setup, log.entries)
    assert replayed.fault is None
    return replayed.table


def next_in_suit(suit, *lines, **rules):
    table = table_after(*lines, **rules)
    return {str(action) for seat, action in table.next_moves() if seat == table.turn and str(action)[0] == suit}


@pytest.mark.parametrize(("dealer", "sizes"), [("C", [18, 17, 17]), ("A", [17, 18, 17]), ("B", [17, 17, 18])])
def test_those_first_served_hold_one_card_more(dealer, sizes):
    assert table_after(dealer=dealer).cards_left == sizes


def test_anyone_may_open_but_only_with_the_seven_of_clubs():
    assert [(seat, str(action)) for seat, action in table_after().next_moves()] == [(0, "C7"), (1, "C7"), (2, "C7")]
    assert codes(ristiseiska("B: H7")) == codes(ristiseiska("B: pass")) == ["wrong-opening"]


@pytest.mark.parametrize(
    ("opening", "played", "fitting"),
    [
        ("strict", "C7", {"C6"}),
        ("strict", "C7 C6", {"C8"}),
        ("strict", "C7 C6 C8", {"C5", "C9"}),
        ("either", "C7", {"C6", "C8"}),
        ("either", "C7 C8", {"C6"}),
        ("either", "C7 C8 C6", {"C5", "C9"}),
        ("free", "C7 C8", {"C6", "C9"}),
        ("free", "C7 C6", {"C5", "C8"}),
    ],
)
def test_what_follows_a_seven(opening, played, fitting):
    assert next_in_suit("C", *in_turn(played), opening=opening) == fitting


@pytest.mark.parametrize(
    ("ace", "decision", "fitting"),
    [
        ("choice", "C2", {"CA", "CK"}),
        ("choice", "C2 close", {"CK"}),
        ("choice", "CK", {"CA", "C2"}),
        ("choice", "CK close", {"C2"}),
        ("low", "C2", {"CA", "CK"}),
        ("high", "C2", {"CK"}),
    ],
)
def test_the_first_two_or_king_settles_the_ace(ace, decision, fitting):
    assert next_in_suit("C", *TO_THE_THREE_AND_QUEEN, f"A: {decision}", ace=ace) == fitting


@pytest.mark.parametrize(("ace", "fitting"), [("choice", {"H2", "H2 close", "H9"}), ("choice-once", {"H2", "H9"})])
def test_choice_once_settles_every_suit(ace, fitting):
    lines = in_turn(f"{CLUBS_TO_THE_THREE} C2 H7 H6 H8 H5 H4 H3")
    assert next_in_suit("H", *lines, ace=ace) == fitting


@pytest.mark.parametrize("then", [["A: H7", "B: H6"], ["A: done", "B: H7"], ["A: pass", "B: H7"], ["B: H7"]])
def test_the_extra_play_may_be_taken_or_declined_for_free(then):
    table = table_after(*TO_THE_THREE, "A: C2 close", *then)
    assert (table.turn, table.pantti, table.disputes()) == (2, None, [])


def test_closing_again_earns_another_card():
    assert table_after(*TO_THE_THREE_AND_QUEEN, "A: C2 close, CK").turn == 1
    assert table_after(*TO_THE_THREE_AND_QUEEN, "A: C2", "B: CA, CK, H7").turn == 2


def test_the_pantti_goes_to_whoever_passed_last():
    assert table_after(*in_turn("C7 pass pass H7")).pantti == 2


def test_a_gift_comes_from_the_previous_player():
    table = table_after(*in_turn("C7 pass"), on_pass="give")
    assert (table.cards_left, table.pantti) == ([16, 18, 17], None)


@pytest.mark.parametrize(
    ("lines", "rules", "code"),
    [
        (["A: C7", "stop", "B: C6"], {}, "game-over"),
        (["stop", "stop"], {}, "game-over"),
        (["A: C7", "B: holds C6"], {}, "misplaced"),
        (["A: C7", "B: left C6"], {}, "misplaced"),
        (["A: C7", "C: done"], {}, "misplaced"),
        ([*TO_THE_THREE, "A: C2 close", "B: done"], {}, "misplaced"),
        (["A: C7", "C: C7"], {}, "out-of-turn"),
        ([*TO_THE_THREE, "A: C2 close", "C: H7"], {}, "out-of-turn"),
        ([*TO_THE_THREE, "A: C2 close, H7"], {"extra_play": "no"}, "out-of-turn"),
        (["A: C7", "B: C7"], {}, "duplicate-card"),
        (["A: C7", "B: pass gets C7"], {}, "duplicate-card"),
        (["A: holds C7 C7"], {}, "duplicate-card"),
        (["A: holds C7"], {}, "wrong-count"),
        (["A: C7", "B: pass gets H2"], {}, "no-gift"),
        ([*TO_THE_THREE, "A: C2 close, pass gets H2"], {"on_pass": "give"}, "no-gift"),
        (["A: C7", "B: pass gets H7", "C: H7"], {"on_pass": "give"}, "not-held"),
        (["A: C7", "B: pass gets H2", "C: H7", "A: pass gets H2"], {"on_pass": "draw"}, "not-held"),
        (["A: C7", "B: C8 close"], {}, "does-not-fit"),
        ([*TO_THE_THREE, "A: CA"], {}, "does-not-fit"),
        (["A: C7 close"], {}, "cannot-close"),
        ([*TO_THE_THREE, "A: C2 close"], {"ace": "low"}, "cannot-close"),
    ],
)
def test_an_illegal_action_is_the_only_finding(lines, rules, code):
    judgement = ristiseiska(*lines, **rules)
    assert (judgement.verdict, codes(judgement)) == (Verdict.ILLEGAL, [code])
    assert judgement.findings[0].line == 2 + len(rules) + len(lines)


def test_a_card_that_does_not_fit_is_told_with_what_it_waits_for():
    judgement = ristiseiska(*in_turn("C7 C6 C5"))
    assert messages(judgement) == ["C played ♣5, which does not fit yet: the table lacks ♣8."]
    assert messages(judgement, "fi") == ["C löi kortin ♣5, joka ei vielä käy: pöydästä puuttuu ♣8."]
