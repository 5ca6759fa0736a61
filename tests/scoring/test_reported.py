import pytest

from scoring.findings import ImpossibleResultError
from scoring.registry import GAMES
from scoring.reported import Report, from_order


def typed(key, *numbers, stopped=False, answers=None, **rules):
    setup = GAMES[key].setup(len(numbers), {name.replace("_", "-"): value for name, value in rules.items()})
    return setup.game.score_report(setup, Report(numbers, answers or {}, stopped))


def refusal(function, *args, **kwargs):
    with pytest.raises(ImpossibleResultError) as refused:
        function(*args, **kwargs)
    return refused.value.finding.message("ABCDEFGH")


def test_skip_bo_points_come_from_the_cards_left():
    outcome = typed("skip-bo", 3, 0, 6, 3)
    assert (outcome.scores, outcome.places, outcome.left) == ((0, 85, 0, 0), (2, 1, 4, 2), (3, 0, 6, 3))
    assert typed("skip-bo", 3, 5, 3, stopped=True).scores == (10, 0, 10)


def test_the_pantti_is_added_to_its_holders_cards():
    outcome = typed("ristiseiska", 0, 15, 14, 7, answers={"pantti": 2})
    assert (outcome.scores, outcome.places, outcome.pantti) == ((0, 15, 39, 7), (1, 3, 4, 2), 2)


@pytest.mark.parametrize(("pays", "score"), [("no", 0), ("yes", 25)])
def test_the_winner_stays_first_with_the_pantti(pays, score):
    outcome = typed("ristiseiska", 0, 3, answers={"pantti": 0}, winner_pays_pantti=pays)
    assert (outcome.scores, outcome.places) == ((score, 3), (1, 2))


def test_with_free_aces_the_winner_is_named():
    assert typed("ristiseiska", 0, 0, answers={"winner": 1}, ace_value=0).places == (2, 1)
    assert "Choose who went out" in refusal(typed, "ristiseiska", 0, 0, ace_value=0)
    assert "B went out" in refusal(typed, "ristiseiska", 0, 4, answers={"winner": 1}, ace_value=0)


@pytest.mark.parametrize(
    ("game", "numbers", "options", "reason"),
    [
        ("skip-bo", (1, 2), {}, "Nobody has 0"),
        ("skip-bo", (0, 0, 2), {}, "these all do: A and B"),
        ("skip-bo", (0, 2), {"stopped": True}, "A has no cards left"),
        ("skip-bo", (0, 31), {}, "B: the stock starts with 30 cards"),
        ("skip-bo", (0, 21, 1, 1, 1), {}, "starts with 20 cards"),
        ("ristiseiska", (0, 0, 5), {}, "these all do: A and B"),
        ("ristiseiska", (0, 155, 1, 1), {}, "B: one hand holds at most 154 points"),
        ("ristiseiska", (0, 1), {"ace_value": 14}, "no cards add up to 1"),
        ("ristiseiska", (0, 1, 1, 1, 1, 1), {}, "too few low cards"),
        ("ristiseiska", (0, 150, 150, 1), {}, "add up to 300 points"),
    ],
)
def test_an_impossible_result_is_refused_with_the_reason(game, numbers, options, reason):
    assert reason in refusal(typed, game, *numbers, **options)


@pytest.mark.parametrize("written", [(2, 1, 2, 4), (2, 1, 2, 3)])
def test_a_tie_can_be_written_either_way(written):
    assert from_order(written).places == (2, 1, 2, 4)


@pytest.mark.parametrize(
    ("written", "options", "reason"),
    [
        ((2, 3, 3), {}, "Nobody is in place 1"),
        ((1, 2, 4, 4), {}, "Nobody is in place 3"),
        ((1, 1, 3), {}, "Place 1 can be shared only in a game that was stopped"),
        ((1, 2, 2), {"allow_ties": False}, "Place 2 can be shared only"),
    ],
)
def test_an_impossible_order_is_refused(written, options, reason):
    assert reason in refusal(from_order, written, **options)
