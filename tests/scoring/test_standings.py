from scoring.metrics import Totals, metrics_of
from scoring.registry import GAMES
from scoring.standings import rank, sensible_minimum


def ranking(game, *keys):
    return [metrics_of(GAMES[game])[key] for key in keys or GAMES[game].ranking]


def ranks(totals, metrics, min_games=0):
    return [(row.rank, row.player) for row in rank(totals, metrics, min_games)]


def test_later_metrics_break_ties_and_equals_share_a_rank_in_the_order_given():
    totals = {
        "D": Totals(3, 1, 3, 50, 3, 9),
        "C": Totals(3, 1, 3, 50, 3, 6),
        "B": Totals(2, 1, 2, 50, 2, 4),
        "A": Totals(3, 1, 3, 55, 3, 30),
    }
    assert ranks(totals, ranking("skip-bo")) == [(1, "A"), (2, "C"), (2, "B"), (4, "D")]


def test_a_low_average_wins_ristiseiska_and_having_none_ranks_last():
    totals = {"no numbers": Totals(5, 5), "high": Totals(3, 0, 3, 31), "low": Totals(9, 0, 3, 30)}
    assert ranks(totals, ranking("ristiseiska")) == [(1, "low"), (2, "high"), (3, "no numbers")]


def test_those_under_the_minimum_come_last_unranked():
    totals = {"lucky": Totals(9, 1, 1, 0), "regular": Totals(6, 1, 6, 60)}
    assert ranks(totals, ranking("ristiseiska"), 2) == [(1, "regular"), (None, "lucky")]


def test_only_a_ranking_by_average_needs_a_minimum():
    assert [sensible_minimum(ranking("ristiseiska"), [Totals(200, 0, most)]) for most in (1, 3, 4, 9, 100)] == [
        1,
        1,
        2,
        3,
        5,
    ]
    assert sensible_minimum(ranking("skip-bo"), [Totals(100, 0, 100)]) == 0
