from hypothesis import given
from hypothesis import strategies as st

from scoring.leagues.metrics import metrics_of
from scoring.leagues.standings import Minimum, rank
from scoring.leagues.totals import Totals
from scoring.registry import GAMES
from scoring.stages.cut import change, cut, seeded
from scoring.stages.order import Knockout, Tiebreak, after, order_of, places_in
from scoring.stages.teams import rank_teams
from tests.scoring.stages.plain import Plain


def engines_order(merit, steps):
    def known(places):
        return {player: place for player, place in places.items() if place}

    return after(
        order_of(merit),
        (
            Tiebreak(held, known(held))
            if kind == "tie"
            else Knockout([player for table in held for player in table], [known(table) for table in held])
            for kind, held in steps
        ),
    )


@given(st.randoms(use_true_random=False))
def test_ties_withdrawals_and_corrections_leave_the_order_that_a_referee_would(random):
    merit = {player: random.randint(1, 4) for player in range(random.randint(2, 14))}
    steps, out = [], set()
    for _ in range(8):
        size = random.randint(1, 8)
        due, plain = cut(engines_order(merit, steps), size, out), Plain(merit, steps)
        assert places_in(engines_order(merit, steps)) == plain.places()
        assert (set(due.through), set(due.tied)) == plain.cut(size, out)
        assert due.room == (size - len(due.through) if due.tied else 0)
        match random.choice(["go on", "go on", "withdraw", "correct"]):
            case "withdraw":
                out.add(random.choice(list(merit)))
            case "correct":
                merit[random.choice(list(merit))] = random.randint(1, 4)
            case _ if due.tied:
                level = [player for player, place in plain.places().items() if place == plain.places()[due.tied[0]]]
                steps.append(("tie", {player: None if player in out else random.randint(1, 3) for player in level}))
            case _:
                tables = [(table, random.random() < 0.8) for table in seeded(due.through, 1 + (size > 4))]
                held = [
                    {player: random.randint(1, 3) if is_played else None for player in table}
                    for table, is_played in tables
                ]
                steps.append(("knockout", held))


def test_the_last_of_a_final_is_fourth_however_many_points_came_before():
    assert Knockout([1, 2, 3, 4], [{4: 1, 3: 2, 2: 3, 1: 4}]).after([[1], [2], [3], [4], [5]]) == [
        [4],
        [3],
        [2],
        [1],
        [5],
    ]


def test_a_shared_second_place_at_one_table_does_not_cost_the_other_table_a_finalist():
    semi_finals = Knockout(range(1, 9), [{1: 1, 4: 2, 5: 2, 8: 4}, {2: 1, 7: 2, 3: 3, 6: 4}])
    assert cut(semi_finals.after([[player] for player in range(1, 10)]), 4).through == [1, 2, 4, 7]


def test_a_lot_does_not_bind_someone_whom_a_correction_brings_level():
    lot = Tiebreak({2, 3}, {3: 1, 2: 2})
    assert (lot.after([[1], [2, 3], [4]]), lot.after([[1], [2, 3, 4]])) == ([[1], [3], [2], [4]], [[1], [2, 3, 4]])


def test_seeds_go_to_and_fro():
    assert seeded(range(1, 17), 4) == [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]


def test_a_change_names_who_would_leave_and_come_and_a_new_tie():
    assert change(cut([[1], [3], [2]], 2), [1, 2]) == ([2], [3], [])
    assert change(cut([[1], [2, 3]], 2), [1, 2]) == ([], [], [2, 3])


def team_table(game_key, key, points, team_of, best):
    ranking = [metrics_of(GAMES[game_key])[key]]
    totals = {player: Totals(games=1, points=score, games_with_points=1) for player, score in enumerate(points)}
    teams = rank_teams(rank(totals, ranking, Minimum(), None), dict(enumerate(team_of)), ranking, best)
    return dict(teams.standings.ranks), teams.counted


def test_only_a_teams_best_count():
    points, team_of = [10, 30, 20, 40, 15], [0, 0, 0, 1, 1]
    assert team_table("skip-bo", "points", points, team_of, 2) == ({1: 1, 0: 2}, {0: [1, 2], 1: [3, 4]})
    assert team_table("skip-bo", "points", points, team_of, None)[0] == {0: 1, 1: 2}


def test_one_good_player_is_no_team_where_averages_decide():
    assert team_table("ristiseiska", "average", [0, 5, 9, 7, 8], [0, 1, 1, 2, 2], 2)[0] == {1: 1, 2: 2, 0: None}
