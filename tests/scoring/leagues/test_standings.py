from fractions import Fraction

import pytest

from scoring.leagues.ledger import Ledger
from scoring.leagues.meetings import Placed, duel, records_of
from scoring.leagues.metrics import metrics_of
from scoring.leagues.ratings import Form, after_evening
from scoring.leagues.standings import Minimum, rank, sensible_minimum
from scoring.leagues.tally import Tally
from scoring.leagues.totals import WHOLE_TABLE, Contest, Totals, evening_totals
from scoring.registry import GAMES

SKIP_BO, SEVENS = metrics_of(GAMES["skip-bo"]), metrics_of(GAMES["ristiseiska"])


def orders(*written):
    """Each game as its players from the first to the last."""
    return [Contest(0, tuple(players), tuple(range(1, len(players) + 1))) for players in written]


def ranked(contests, *ranking, minimum=0):
    placed = [contest.placed for contest in contests]
    totals = dict(sorted(evening_totals(contests, {}).items()))
    return rank(totals, ranking, Minimum(minimum), lambda one, other: duel(one, other, placed))


def scored(games, points, wins=0, unscored=0):
    return Totals(games + unscored, wins, games + unscored, points, games)


def test_later_metrics_break_ties_and_equals_share_a_rank_in_the_order_given():
    totals = {"D": scored(3, 45, 1), "C": scored(3, 50, 1), "B": scored(2, 50, 1), "A": scored(3, 30, 2)}
    standings = rank(totals, [SKIP_BO["wins"], SKIP_BO["points"]], Minimum(), None)
    assert list(standings.ranks.items()) == [("A", 1), ("C", 2), ("B", 2), ("D", 4)]
    assert [(tie.players, tie.broken_by) for tie in standings.ties] == [
        (["C", "B", "D"], SKIP_BO["points"]),
        (["C", "B"], None),
    ]


def test_a_low_average_wins_ristiseiska_and_having_none_ranks_last():
    totals = {"no numbers": scored(0, 0, 5, unscored=5), "high": scored(3, 31), "low": scored(3, 30, unscored=6)}
    assert list(rank(totals, [SEVENS["average"]], Minimum(), None).ranks) == ["low", "high", "no numbers"]


def test_averages_too_close_for_a_float_are_still_told_apart():
    totals = {"worse": scored(10**17, 10**17 + 1), "better": scored(1, 1)}
    assert rank(totals, [SEVENS["average"]], Minimum(), None).ranks == {"better": 1, "worse": 2}


def test_those_under_the_minimum_come_last_unranked_and_are_in_no_tie():
    standings = ranked(orders("AB", "BC", "CB", "DE"), SKIP_BO["win-rate"], minimum=2)
    assert list(standings.ranks.items()) == [("C", 1), ("B", 2), ("A", None), ("D", None), ("E", None)]
    assert standings.ties == []


@pytest.mark.parametrize(("most", "least"), [(1, 1), (2, 1), (3, 2), (6, 3), (100, 10)])
def test_the_sensible_minimum_grows_with_the_season(most, least):
    totals = [scored(most, 0, unscored=200)]
    assert sensible_minimum([SEVENS["average"]], totals) == Minimum(least, SEVENS["average"])
    assert sensible_minimum([SKIP_BO["wins"]], totals) == Minimum()


@pytest.mark.parametrize("players", range(2, 9))
def test_beaten_counts_a_tie_as_half_at_every_table_size(players):
    winner_only = Contest(0, range(players), (1, *[2] * (players - 1)))
    shares = [SKIP_BO["beaten"].figure(winner_only.totals_of(seat, {})) for seat in range(players)]
    assert shares == [1, *[Fraction(players - 2, 2 * (players - 1))] * (players - 1)]


def test_place_points_go_by_table_size_and_a_shared_place_gives_its_points_to_each():
    contests = [Contest(0, "ABCD", (1, 2, 2, 4)), *orders("DAB")]
    totals = evening_totals(contests, {3: [10, 5, 0]})
    assert {player: total.place_points for player, total in totals.items()} == {"A": 9, "B": 3, "C": 3, "D": 11}


def test_head_to_head_decides_between_exactly_two():
    by_wins = SKIP_BO["wins"], SKIP_BO["head-to-head"]
    assert ranked(orders("BAC", "AC"), *by_wins).ranks == {"B": 1, "A": 2, "C": 3}
    assert ranked(orders("BAC", "AC", "CD"), *by_wins).ranks == {"A": 1, "B": 1, "C": 1, "D": 4}
    assert ranked(orders("AC", "BD"), *by_wins).ranks == {"A": 1, "B": 1, "C": 3, "D": 3}


def test_a_game_past_one_players_limit_still_counts_for_the_others():
    totals = evening_totals(orders("AB", "AC", "AD"), {}, first_games=2)
    assert {player: (total.games, total.wins) for player, total in totals.items()} == {
        "A": (2, 2),
        "B": (1, 0),
        "C": (1, 0),
        "D": (1, 0),
    }


def test_the_best_evenings_are_best_by_the_ranking_and_extras_are_never_dropped():
    ledger = Ledger([SEVENS["average"]], best_evenings=2)
    ledger.enter_extra(7, scored(1, 90))
    for evening in (scored(2, 40), scored(1, 30), scored(4, 44), scored(1, 20)):
        ledger.enter_evening(Tally.of({7: evening}))
        ledger.totals()
    assert (ledger.totals(), ledger.counted_evenings(7)) == ({7: scored(7, 174)}, {0, 2})


def test_a_record_against_each_opponent():
    records = records_of("A", [Placed("ABC", (2, 1, 2)), Placed("BA", (2, 1)), Placed("BC", (1, 2))])
    assert {player: (record.above, record.level, record.below) for player, record in records.items()} == {
        "B": (1, 0, 1),
        "C": (0, 1, 0),
    }


def test_a_rating_rises_with_wins_grows_surer_and_keeps_a_run_over_evenings():
    first = after_evening({}, orders("AB", "AB"))
    second = after_evening(first, orders("AC", "CA"))
    assert first["A"].rating > Form().rating == 1000 > first["B"].rating
    assert second["A"].deviation < first["A"].deviation < Form().deviation
    assert (set(second), second["A"].longest_streak, second["A"].streak) == ({"A", "C"}, 3, 0)


def test_a_partner_is_never_an_opponent():
    four, six = Contest(0, "ABCD", (1, 2, 1, 2), in_pairs=True), Contest(0, "ABDCEF", (2, 1, 3) * 2, in_pairs=True)
    assert [four.totals_of(seat, {}).beaten for seat in range(4)] == [WHOLE_TABLE, 0] * 2
    assert [six.totals_of(seat, {}).beaten for seat in range(6)] == [WHOLE_TABLE // 2, WHOLE_TABLE, 0] * 2
    assert [six.totals_of(seat, {}).place_points for seat in range(6)] == [2, 3, 1] * 2
    assert {name: record.games for name, record in records_of("A", [four.placed, six.placed]).items()} == {
        "B": 2,
        "D": 2,
        "E": 1,
        "F": 1,
    }
