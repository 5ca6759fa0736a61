"""A story says only what its log proves."""

import pytest
from hypothesis import given

from scoring import replay
from scoring.review.review import review_of
from scoring.ristiseiska.actions import Holds
from scoring.ristiseiska.bot import as_watched, play_face_up
from scoring.ristiseiska.review.hindsight import hindsight
from scoring.ristiseiska.review.holding_back import cards_held_back
from scoring.verdict import judge
from tests.scoring.logs import in_turn, ristiseiska, skip_bo
from tests.scoring.review.dealing import as_log
from tests.scoring.strategies import seeds, setups

# B sits on the ♣6. C has only clubs and far-off cards, and so passes behind it.
HANDS = (
    "A: holds C7 D7 D8 D9 D10 H6 H8 H5 H4 H3 H2 HA S6 S8 S5 S4 S3 S2",
    "B: holds C6 H7 S7 D6 D5 D4 D3 D2 DA H9 H10 HJ S9 S10 SJ SA CA",
    "C: holds C8 C9 C10 CJ CQ CK C5 C4 C3 C2 DJ DQ DK HQ HK SQ SK",
)


def told(judgement, language="en"):
    story = review_of(judgement).story
    return [(sentence.step, sentence.message(judgement.players, language)) for sentence in story.sentences]


def counts(judgement):
    return {statistic.key: list(each) for statistic, each in review_of(judgement).story.counts.items()}


def test_who_held_back_what_who_passed_behind_it_and_what_it_left():
    judgement = ristiseiska(*HANDS, *in_turn("C7 H7 pass D7 S7 pass H6 C6 C8"), "stop")
    assert told(judgement) == [
        (4, "B could have played ♣6 on move 2, but held it back for 2 turns."),
        (5, "C was waiting behind ♣6, and passed twice."),
        (11, "These cards were stuck behind ♣6, and were still in hand at the end: ♣2 ♣3 ♣4 ♣5 ♣9 ♣10 ♣J ♣Q ♣K (C)."),
    ]
    assert told(judgement, "fi")[0][1] == "B olisi voinut lyödä kortin ♣6 siirrolla 2, mutta panttasi sitä 2 vuoroa."
    assert (counts(judgement)["passes"], counts(judgement)["panttis"]) == ([0, 0, 2], [0, 0, 1])


def test_a_card_played_at_the_first_chance_was_not_held_back():
    assert told(ristiseiska(*in_turn("C7 C6 C8 C5"), "stop")) == [
        (None, "The log shows nobody stuck behind a card that was held back.")
    ]


def test_a_card_that_may_have_come_as_an_unseen_gift_was_not_held_back_before_it():
    def first_chances(**rules):
        log = ristiseiska(*in_turn("C7 H7 D7 S7 pass H6 D6 C6"), "stop", **rules).log
        held_back = cards_held_back(hindsight(log.setup, log.entries))
        return [held.first_chance.move for held in held_back if held.card.code == "C6"]

    assert (first_chances(), first_chances(on_pass="draw")) == ([2], [])


@given(setups("ristiseiska"), seeds)
def test_what_is_told_of_a_watched_deal_was_so_in_the_real_hands(setup, random):
    face_up = play_face_up(setup, random, slips=0.03)
    table, real = setup.new_table(), []
    for entry in face_up:
        real += [] if type(entry.action) is Holds else [(table.hands.known[:], table.layout.fitting)]
        table.play(entry)
    deal = hindsight(setup, as_watched(face_up))
    for moment in deal.moments:
        assert not any(known & ~hand for known, hand in zip(moment.hands, real[moment.step][0], strict=True))
        assert table.rules.has_gifts or moment.hands == real[moment.step][0]
    for held in cards_held_back(deal):
        hands, fitting = real[held.first_chance.step]
        assert held.card.bit & hands[held.seat] & fitting
        assert all(held.card.bit & real[passed.step][0][held.seat] for passed in held.passes)
        assert not any(cards & ~table.hands.known[seat] for seat, cards in held.stranded.items())


@given(setups(), seeds)
def test_any_game_that_has_ended_has_up_to_three_sentences_in_both_languages(setup, random):
    entries = setup.game.play_out(setup, random, slips=0.02)[: random.randrange(200)]
    if not replay(setup, entries).table.ending:
        entries.append(setup.game.read_entry(None, "stop"))
    judgement = judge(as_log(setup, entries))
    for language in ("en", "fi"):
        assert 1 <= len(told(judgement, language)) <= 3
    assert all(step is None or entries[step].action.is_move for step, _ in told(judgement))


def test_skip_bos_missed_stock_card_longest_run_and_wild_cards():
    judgement = skip_bo(
        "A: shows 3, hand 1 > b1, hand 2 > d1",
        "B: hand 9 > d1",
        "A: hand 7 > d2",
        "B: hand SB > b1, hand 3 > b1, hand 4 > b1, hand 9 > d1",
        "stop",
    )
    assert told(judgement) == [
        (4, "On move 4, A could have played the 3 from the stock with the cards in sight."),
        (5, "B made the longest run: 3 cards in one turn, starting on move 5."),
        (5, "Wild cards played: A 0 and B 1."),
    ]
    assert counts(judgement) == {"missed_stock": [1, 0], "longest_run": [1, 3], "wild_cards": [0, 1]}


@pytest.mark.parametrize(
    ("lines", "missed"),
    [
        (["A: hand 5 > d1"], 0),  # the stock's top is never seen
        (["A: hand 5 > d1", "B: hand 5 > d1", "A: stock 1 > b1"], 1),  # it lay there face up
        (["A: shows 1, hand 1 > b1, stock 1 > b2, hand 5 > d1"], 0),  # played later in the turn
        (["A: shows 2, hand 1 > d1"], 0),  # the hand was not in sight
        (["A: shows 3, hand SB > d1", "B: hand 1 > b1, hand 5 > d1", "A: hand 5 > d2"], 1),
        (["A: shows 3, hand 1 > b1, hand 5 > d1", "B: hand 2 > d1", "A: hand 5 > d2"], 0),  # another's discard
    ],
)
def test_a_stock_card_is_missed_only_if_the_cards_in_sight_reach_it(lines, missed):
    assert counts(skip_bo(*lines, "stop"))["missed_stock"][0] == missed
