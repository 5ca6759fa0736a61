from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.models import Member
from tests.doing import record, standings, text_of


def test_skip_bo_ranks_by_wins_points_and_cards_left(club, members, scorer):
    record(scorer, "skip-bo", members, [0, 1, 2, 4])
    record(scorer, "skip-bo", members, [9, 0, 3, 2])
    record(scorer, "ristiseiska", members, [9, 4, 0, 2], pantti="nobody")
    assert standings(club, "skip-bo") == [
        (1, "Eino", "1", "95", "0,5", "2"),
        (2, "Aino", "1", "60", "4,5", "2"),
        (3, "Helmi", "0", "0", "2,5", "2"),
        (4, "Toivo", "0", "0", "3,0", "2"),
    ]


def test_ties_are_in_finnish_order_and_a_game_without_numbers_is_left_out_of_the_average(club, members, scorer):
    table = [members[0], Member.add(club, "Öhman"), Member.add(club, "Åke")]
    record(scorer, "ristiseiska", table, [0, 7, 7], pantti="nobody")
    record(scorer, "ristiseiska", table, way="winner", winner=0)
    assert standings(club, "ristiseiska") == [
        (1, "Aino", "0,0", "2", "2"),
        (2, "Åke", "7,0", "0", "2"),
        (2, "Öhman", "7,0", "0", "2"),
    ]
    assert "but not in points or averages" in text_of(scorer.get("/c/kerho/league/"))


def test_one_lucky_game_does_not_top_the_averages(members, scorer):
    for numbers in ([0, 9], [9, 0], [0, 9]):
        record(scorer, "ristiseiska", members[:2], numbers, pantti="nobody")
    record(scorer, "ristiseiska", members[1:3], [5, 0], pantti="nobody")
    page = text_of(scorer.get("/c/kerho/league/"))
    assert page.index("Eino") < page.index("Not ranked until they have 2 games with points") < page.index("Helmi")
    assert "Ranked by the lowest average penalty. Ties are broken by most wins." in page


def test_a_tab_swaps_only_the_table(scorer):
    response = scorer.get("/c/kerho/league/ristiseiska/", headers={"HX-Request": "true"})
    assert "Ristiseiska: league table" in text_of(response)
    assert "<html" not in response.text
    assert scorer.get("/c/kerho/league/poker/").status_code == 404


def test_queries_do_not_grow_with_the_games(members, organiser):
    def count():
        with CaptureQueriesContext(connection) as queries:
            for page in ("", "games/", "league/"):
                organiser.get(f"/c/kerho/{page}")
        return len(queries)

    record(organiser, "skip-bo", members[:2], [0, 1])
    with_one = count()
    for day in range(1, 6):
        record(organiser, "skip-bo", members, [0, 1, 2, 3], date=f"{day}.10.2025")
    assert count() == with_one
