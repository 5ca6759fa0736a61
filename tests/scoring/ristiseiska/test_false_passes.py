from scoring import Verdict
from tests.scoring.logs import codes, in_turn, messages, ristiseiska

ALL_CLUBS_AND_HEARTS = " ".join(f"{suit}{rank}" for suit in "CH" for rank in range(1, 14))


def test_a_card_played_later_proves_the_pass_false_even_in_an_unfinished_log():
    judgement = ristiseiska(*in_turn("C7 pass H7 S7 C6"))
    assert judgement.verdict is Verdict.DISPUTED
    assert messages(judgement) == ["B passed on move 2 while holding ♣6."]
    assert messages(judgement, "fi") == ["B sanoi ohi siirrolla 2, vaikka kädessä oli ♣6."]
    assert judgement.findings[0].line == 4


def test_a_card_that_did_not_fit_then_proves_nothing():
    assert codes(ristiseiska(*in_turn("C7 pass C6 H7 C8"))) == []


def test_a_known_hand_shows_it_at_once():
    judgement = ristiseiska(f"A: holds {ALL_CLUBS_AND_HEARTS}", "A: C7", "B: pass", players="A, B")
    assert messages(judgement) == ["B passed on move 2 while holding ♦7 and ♠7."]


def test_a_card_seen_given_away_was_held():
    judgement = ristiseiska("A: C7", "B: pass gets S2", "C: pass gets C6", on_pass="give")
    assert messages(judgement) == ["B passed on move 2 while holding ♣6."]


def test_a_card_received_after_the_pass_is_no_evidence():
    assert codes(ristiseiska("A: C7", "B: pass gets C6", "C: H7", "A: S7", "B: C6", on_pass="give")) == []


def test_an_unseen_gift_explains_one_card_but_not_two():
    assert codes(ristiseiska(*in_turn("C7 pass H7 H6 C6"), on_pass="give")) == []
    judgement = ristiseiska(*in_turn("C7 pass H7 H6 C6 C8 H8 S7"), on_pass="give")
    assert messages(judgement) == ["B passed on move 2 while holding at least one of ♣6 and ♠7."]


def test_a_later_gift_does_not_explain_cards_played_before_it():
    judgement = ristiseiska(*in_turn("C7 pass H7 H6 C6 C8 H8 S7 S6 S8 pass"), on_pass="draw")
    assert [finding.line for finding in judgement.findings] == [5]


def test_counting_alone_can_prove_it():
    # B never plays. Once A is down to two cards, most of those that fit must be B's.
    by_a = "C7 C6 C8 C5 C4 C3 C9 C10 CJ CQ D7 D6 D8 D5 D4 D3 D9 D10 DJ DQ H7 H6 H8 H5"
    judgement = ristiseiska(*in_turn(by_a.replace(" ", " pass ") + " pass", "AB"), players="A, B")
    assert messages(judgement)[-1] == "B passed on move 48 while holding at least one of ♣2, ♣K, ♦2, ♦K, ♥4, ♥9 and ♠7."
