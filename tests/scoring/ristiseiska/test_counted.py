import pytest

from scoring.findings import ImpossibleResultError
from scoring.registry import GAMES
from scoring.reported import Count

GAME = GAMES["ristiseiska"]


def counted(*hands, stopped=False, pantti=None, **rules):
    setup = GAME.setup(len(hands), rules)
    return GAME.score_count(setup, Count([hand.split() for hand in hands], {"pantti": pantti}, stopped))


def test_the_cards_and_the_pantti_are_added_up():
    outcome = counted("SK SQ", "", "HA D2", pantti=2)
    assert (outcome.scores, outcome.places) == ((25, 0, 28), (2, 1, 3))


def test_each_suits_ace_may_have_gone_to_its_own_end():
    assert counted("", "S2 HK").scores == (0, 15)


@pytest.mark.parametrize(
    ("hands", "options", "told"),
    [
        (("", "S9 SJ SQ SK"), {}, "♠10 was probably missed. B has ♠9 left, so ♠10 cannot be on the table."),
        (("", "S2 SK"), {}, "♠A was probably missed"),
        (("", "S2"), {"ace": "low"}, "♠A was probably missed"),
        (("", "S2 HK"), {"ace": "choice-once"}, "A was probably missed"),
        (("", "S9"), {}, "B cannot have ♠9 left while ♠10 and the cards after it are on the table"),
        (("", "S6 S5 S4 S3 S2 SA S9 S10 SJ SQ SK"), {}, "♠8 was probably missed"),
        (("", "C7"), {}, "the game opens with it"),
        (("", "SK", "SK"), {}, "♠K is marked for more than one player: B and C"),
        (("", "", "SK"), {}, "none are marked for any of these: A and B"),
        (("HK", "SK"), {}, "Everyone has cards"),
        (("", "SK"), {"stopped": True}, "A has no cards left"),
        (("", "SK SQ SJ S10 HK HQ HJ H10", *["CA", "DA", "HA", "SA", "CK", "DK"]), {}, "B was dealt at most 7 cards"),
    ],
)
def test_an_ending_that_cannot_arise_points_at_the_slip(hands, options, told):
    with pytest.raises(ImpossibleResultError) as refused:
        counted(*hands, **options)
    assert told in refused.value.finding.message("ABCDEFGH")
