import pytest

from scoring import Verdict, read_log, replay
from tests.scoring.logs import codes, log_of, messages, skip_bo

SIX = "A, B, C, D, E, F"


def run_up(player, first, last, source="hand"):
    return f"{player}: " + ", ".join(f"{source} {card} > b1" for card in range(first, last + 1))


def table_after(*lines, players="A, B", **rules):
    log = read_log(log_of("skip-bo", *lines, players=players, **rules))
    replayed = replay(log.setup, log.entries)
    assert replayed.fault is None
    return replayed.table


def hands(table):
    return [player.hand for player in table.players]


@pytest.mark.parametrize(("players", "stock"), [("A, B", 30), ("A, B, C, D", 30), ("A, B, C, D, E", 20)])
def test_the_stock_is_smaller_at_a_big_table(players, stock):
    assert set(table_after(players=players).cards_left) == {stock}


def test_a_stock_must_leave_five_cards_a_player():
    assert codes(skip_bo(players=SIX, stock=22)) == []
    assert codes(skip_bo(players=SIX, stock=23)) == codes(skip_bo(stock=0)) == ["bad-header"]


def test_the_next_player_draws_as_soon_as_a_turn_ends():
    table = table_after("B: hand 1 > b1, hand 9 > d1")
    assert (table.turn, hands(table), table.draw_pile) == (0, [5, 3], 92)


def test_playing_out_the_hand_draws_five_but_discarding_the_last_card_does_not():
    assert hands(table_after(run_up("A", 1, 5))) == [5, 0]
    assert hands(table_after(run_up("A", 1, 4), "A: hand 9 > d1")) == [0, 5]


def test_a_full_pile_is_set_aside_and_shuffled_only_when_a_card_is_needed():
    table = table_after(run_up("A", 1, 12, "stock"), "A: hand 9 > d1", stock=76)
    assert (table.builds[0], len(table.set_aside), table.draw_pile) == ([], 12, 0)
    table = table_after(run_up("A", 1, 12, "stock"), "A: hand 9 > d1", "B: hand 9 > d1", stock=76)
    assert (len(table.set_aside), table.draw_pile, hands(table)) == (0, 11, [5, 4])


def test_with_nothing_to_draw_a_turn_ends_with_a_pass():
    lines = [run_up("A", 1, 10), "A: pass", "B: pass"]
    assert hands(table_after(*lines, stock=76)) == [0, 0]
    assert codes(skip_bo(*lines, "A: hand 11 > b1", stock=76)) == ["not-held"]


def test_an_empty_hand_draws_after_any_card_is_built():
    table = table_after(run_up("A", 1, 10), run_up("A", 11, 12, "stock"), stock=76)
    assert hands(table) == [5, 0]


def test_the_winner_scores_25_and_5_for_each_card_in_the_other_stocks():
    judgement = skip_bo("C: stock 1 > b1, hand 5 > d1", "A: stock SB > b1, stock 3 > b1", players="A, B, C", stock=2)
    outcome = judgement.outcome
    assert (judgement.verdict, outcome.scores, outcome.places) == (Verdict.VERIFIED, (40, 0, 0), (1, 3, 2))


def test_after_a_stop_the_leaders_score_the_differences():
    outcome = skip_bo("A: stock 1 > b1, hand 5 > d1", "B: stock 2 > b1", "stop", players="A, B, C").outcome
    assert (outcome.winners, outcome.scores, outcome.left) == ((0, 1), (5, 5, 0), (29, 29, 30))


TWELVE_NINES = [f"{'AB'[turn % 2]}: hand 9 > d1" for turn in range(12)]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["stop", "A: shows 1"], "game-over"),
        (["A: hand 1 > b1", "B: hand 2 > b1"], "out-of-turn"),
        (["A: hand 1 > d1, hand 1 > b1"], "out-of-turn"),
        (["A: pass"], "must-discard"),
        (["A: d1 5 > d2"], "bad-discard"),
        (["A: stock 5 > d2"], "bad-discard"),
        (["A: d1 5 > b1"], "not-held"),
        (["A: shows 4, stock 1 > b1"], "not-held"),
        (["B: shows 4, shows 5"], "not-held"),
        ([*TWELVE_NINES, "A: d1 1 > b1"], "not-held"),
        ([*TWELVE_NINES, "A: hand 9 > b1"], "does-not-fit"),
        ([*TWELVE_NINES, "A: hand 9 > d1"], "too-many-copies"),
        ([*TWELVE_NINES, "B: shows 9"], "too-many-copies"),
    ],
)
def test_an_illegal_action_is_the_only_finding(lines, code):
    judgement = skip_bo(*lines)
    assert (judgement.verdict, codes(judgement), judgement.findings[0].line) == (
        Verdict.ILLEGAL,
        [code],
        2 + len(lines),
    )


def test_a_card_already_in_sight_is_not_counted_again():
    assert codes(skip_bo(*TWELVE_NINES[:11], "B: shows 9, shows 9", run_up("B", 1, 8), "B: stock 9 > b1")) == []


def test_a_fault_names_the_card_that_was_needed():
    assert messages(skip_bo("A: hand SB > b2, hand 3 > b2")) == ["A played 3 on build pile 2, which needs 2."]


def test_next_moves_know_the_visible_cards():
    table = table_after("A: shows 7, hand 1 > b1, hand 2 > d3", "B: hand 9 > d1")
    moves = {str(action) for _, action in table.next_moves() if not str(action).startswith("hand")}
    assert moves == {"d3 2 > b1"}
