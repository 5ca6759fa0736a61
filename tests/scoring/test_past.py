import pytest

from scoring.findings import ImpossibleResultError
from scoring.outcome import Figures
from scoring.past import from_past
from scoring.registry import GAMES


def outcome(game, places=None, points=None, cards=None, **options):
    players = len(places or points or cards)
    lines = map(Figures, *(values or [None] * players for values in (places, points, cards)))
    return from_past(GAMES[game].setup(players), list(lines), **options)


@pytest.mark.parametrize(
    ("game", "written", "winners", "places", "scores"),
    [
        ("skip-bo", {"cards": [2, 0, 2]}, (1,), (2, 1, 2), (0, 45, 0)),
        ("skip-bo", {"cards": [2, 0], "points": [None, 35], "places": [2, 1]}, (1,), (2, 1), (0, 35)),
        ("skip-bo", {"cards": [2, 1], "may_be_stopped": True}, (1,), (2, 1), (0, 5)),
        ("skip-bo", {"points": [0, 45, None]}, (1,), None, (0, 45, 0)),
        ("skip-bo", {"points": [3, 1, 2], "places": [1, 3, 2]}, (0,), (1, 3, 2), (3, 1, 2)),
        ("skip-bo", {"places": [None, 1, None]}, (1,), None, None),
        ("ristiseiska", {"places": [2, 1, 2, 3]}, (1,), (2, 1, 2, 4), None),
        ("ristiseiska", {"points": [33, 0, 4]}, (1,), (3, 1, 2), (33, 0, 4)),
        ("ristiseiska", {"points": [25, 4], "places": [1, 2]}, (0,), (1, 2), (25, 4)),
        ("ristiseiska", {"points": [4, 4, 9], "may_be_stopped": True}, (0, 1), (1, 1, 3), (4, 4, 9)),
    ],
)
def test_what_an_old_book_tells(game, written, winners, places, scores):
    told = outcome(game, **written)
    assert (told.winners, told.places, told.scores) == (winners, places, scores)


@pytest.mark.parametrize(
    ("game", "written", "code", "seat"),
    [
        ("skip-bo", {"cards": [2, None, 0]}, "no-figure", 1),
        ("skip-bo", {"cards": [None, None]}, "no-figure", 0),
        ("skip-bo", {"cards": [2, 1]}, "no-winner", None),
        ("skip-bo", {"cards": [2, 0], "points": [0, 40]}, "figures-disagree", 1),
        ("skip-bo", {"cards": [2, 0], "places": [1, None]}, "figures-disagree", 0),
        ("skip-bo", {"points": [0, 3, 6]}, "impossible-points", None),
        ("skip-bo", {"points": [0, 7]}, "impossible-points", None),
        ("skip-bo", {"points": [0, 0]}, "impossible-points", None),
        ("ristiseiska", {"points": [0, 0, 5]}, "several-winners", None),
        ("ristiseiska", {"points": [0, 900]}, "impossible-points", 1),
        ("ristiseiska", {"points": [0, 9, 4], "places": [1, 2, 3]}, "figures-disagree", 1),
        ("ristiseiska", {"places": [1, 3]}, "missing-place", None),
    ],
)
def test_what_cannot_be_right_is_refused(game, written, code, seat):
    with pytest.raises(ImpossibleResultError) as refusal:
        outcome(game, **written)
    assert (refusal.value.finding.code, refusal.value.finding.seat) == (code, seat)
