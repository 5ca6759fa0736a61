import json
from dataclasses import replace
from random import Random

import pytest

from scoring import read_log
from scoring.actions import Entry
from scoring.advice import Appraisal
from scoring.review.appraisal_data import as_data, from_data
from scoring.review.luck import average, splits
from scoring.review.review import review_of
from scoring.ristiseiska.actions import Pass, read_action
from scoring.ristiseiska.review.choices import Choice, costliest
from scoring.ristiseiska.review.hindsight import hindsight
from scoring.verdict import judge
from tests.doing import played_log
from tests.scoring.logs import log_of

BETTER, WORSE = read_action("D7"), read_action("S7")


class Coin:
    """Trials in which `WORSE` costs this much more on average, amid this much noise."""

    def __init__(self, cost, noise):
        self.cost, self.noise = cost, noise

    def penalties(self, actions, deals, random):
        return [[random.gauss(self.cost * (action == WORSE), self.noise) for _ in range(deals)] for action in actions]


def marked(*trials):
    log = played_log("ristiseiska")
    moments = hindsight(log.setup, log.entries).moments
    choices = [Choice(moment, WORSE, [BETTER, WORSE], trial) for moment, trial in zip(moments, trials, strict=False)]
    return costliest(choices, Random(0))


def test_the_costliest_choice_is_marked_with_its_cost():
    choice = marked(Coin(3, 5), Coin(8, 5), Coin(-20, 5))
    assert (choice.move, choice.played, choice.better) == (2, WORSE, BETTER)
    assert choice.cost == pytest.approx(8, abs=2 * choice.margin)


def test_neither_the_unluckiest_of_many_equal_choices_nor_a_trifle_is_marked():
    assert marked(*[Coin(0, 100)] * 20) is None
    assert marked(Coin(1, 0.1)) is None


def test_an_appraisal_is_the_same_each_time_and_survives_storing():
    log = played_log("ristiseiska")
    review = review_of(judge(log))
    appraisal = review.adviser.appraise(0)
    assert appraisal == review_of(judge(log)).adviser.appraise(0)
    assert appraisal.penalty == judge(log).outcome.scores[0]
    assert log.entries[appraisal.costliest.step] == (0, appraisal.costliest.played)
    assert from_data(log.setup.game, 0, json.loads(json.dumps(as_data(appraisal)))) == appraisal
    assert review.remark_on(0, appraisal).step == appraisal.costliest.step
    assert "nothing to improve" in review.remark_on(0, appraisal._replace(costliest=None)).message(log.players)


def _without_the_cards_left(log):
    return replace(log, entries=tuple(entry for entry in log.entries if entry.action.is_move))


def _with_rounds_of_passes(log):
    passes = [Entry((log.entries[0].seat + 1 + turn) % 4, Pass()) for turn in range(500)]
    return replace(log, entries=(log.entries[0], *passes, *log.entries[1:]))


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        (played_log("ristiseiska", on_pass="give"), "given or drawn"),
        (played_log("ristiseiska", finish="places"), "for places"),
        (read_log(log_of("ristiseiska", "A: C7", "stop")), "played to its end"),
        (_without_the_cards_left(played_log("ristiseiska")), "which cards were left"),
        (_with_rounds_of_passes(played_log("ristiseiska")), "over 500 moves"),
    ],
)
def test_where_it_cannot_judge_it_says_so_and_gives_the_story_alone(log, reason):
    review = review_of(judge(log))
    assert reason in review.why_not.message()
    assert (bool(review.story.sentences), list(review.appraisals())) == (True, [])


@pytest.mark.parametrize("lines", [["A: C7"], ["A: C7", "stop", "B: C6"]])
def test_only_a_legal_game_that_has_ended_is_reviewed(lines):
    assert review_of(judge(read_log(log_of("ristiseiska", *lines)))) is None


def test_luck_and_play_add_up_to_the_points_saved_against_the_table():
    table = [Appraisal(hand, penalty, 0, None, 0) for hand, penalty in ((10, 0), (20, 40), (30, 5))]
    assert splits(table) == [(10, 5), (0, -25), (-10, 20)]


def test_an_average_is_clear_only_beyond_its_margin():
    assert average([1, 3] * 5) == pytest.approx((2, 0.754), abs=0.005)  # by Student's t
    assert [average(costs * 5).is_clear for costs in ([1, 3], [-9, 13], [-1, -3])] == [True, False, True]


@pytest.mark.parametrize(("penalty", "is_unlucky"), [(50, True), (15, False), (0, False)])
def test_good_play_with_a_penalty_far_over_the_hands_is_called_bad_luck(penalty, is_unlucky):
    review = review_of(judge(played_log("ristiseiska")))
    remark = review.remark_on(0, Appraisal(12.0, penalty, choices=5, costliest=None, play_outs=100))
    assert ("bad luck" in remark.message(review.log.players, "en")) == is_unlucky
