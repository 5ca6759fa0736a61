import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.files.sheets import read_sheets
from clubs.models import Member
from games.models import Evening
from tests.doing import played, record, set_league, standings, table_of, text_of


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
    assert page.index("Eino") < page.index("Not ranked until they have 2 games") < page.index("Helmi")
    assert "Ranked by the lowest average penalty. Ties are broken by most wins." in page


def test_a_tab_swaps_only_the_table(scorer):
    response = scorer.get("/c/kerho/league/ristiseiska/", headers={"HX-Request": "true"})
    assert "Ristiseiska: " in text_of(response)
    assert "<html" not in response.text
    assert scorer.get("/c/kerho/league/poker/").status_code == 404


def test_queries_do_not_grow_with_the_players_or_the_games(club, members, organiser):
    player = f"players/{members[0].public_id}/"
    pages = ["", "games/", "players/", player, "records/"]
    pages += [f"league/skip-bo/{path}" for path in ("", "?period=all", "race/", "grid/", "share/", "table.csv", player)]

    def count():
        with CaptureQueriesContext(connection) as queries:
            assert {organiser.get(f"/c/kerho/{page}").status_code for page in pages} == {200}
        return len(queries)

    played(club, members[:2], [0, 1])
    count()
    with_one = count()
    for day in range(1, 9):
        played(club, [*members, Member.add(club, f"Uusi {day}")], [0, 1, 2, 3, 4], f"2025-10-0{day}")
    count()
    assert count() == with_one


def test_a_new_club_sees_its_latest_season_and_can_choose_another(club, members, scorer):
    played(club, members[:2], [0, 1], "2025-07-31")
    played(club, members[2:], [0, 1], "2025-08-01")
    autumn = text_of(scorer.get("/c/kerho/league/skip-bo/"))
    assert ("Skip-Bo: Autumn 2025" in autumn, "Helmi" in autumn, "Aino" in autumn) == (True, True, False)
    spring = text_of(scorer.get("/c/kerho/league/skip-bo/?period=2025-01-01..2025-07-31"))
    assert ("Skip-Bo: Spring 2025" in spring, "Helmi" in spring, "Aino" in spring) == (True, False, True)
    set_league(club, "skip-bo", term="winter")
    assert "Skip-Bo: The season 2025–2026" in text_of(scorer.get("/c/kerho/league/skip-bo/"))


@pytest.mark.parametrize("period", ["x", "2025-13-01..", "..x", "0" * 32, "1..2..3"])
def test_an_unknown_period_is_not_found(scorer, period):
    assert scorer.get(f"/c/kerho/league/skip-bo/?period={period}").status_code == 404


@pytest.mark.parametrize("period", ["0001-01-02..2025-12-31", "9999-08-01..9999-09-01", "2025-09-09..2025-09-01"])
def test_an_odd_period_is_only_a_table(scorer, period):
    assert scorer.get(f"/c/kerho/league/skip-bo/?period={period}").status_code == 200


def test_any_dates_are_typed_the_finnish_way(club, members, scorer):
    played(club, members[:2], [0, 1], "2025-09-02")
    played(club, members[2:], [0, 1], "2025-09-09")
    page = text_of(scorer.get("/c/kerho/league/skip-bo/dates/?first=3.9.2025&last=30.9.25", follow=True))
    assert ("Skip-Bo: 3.9.2025–30.9.2025" in page, "Aino" in page) == (True, False)
    assert "before the first" in text_of(scorer.get("/c/kerho/league/skip-bo/dates/?first=3.9.2025&last=1.9.25"))


def test_a_tournament_stays_out_of_the_season_but_has_its_own_table(club, members):
    played(club, members[:2], [0, 1])
    cup = played(club, members[2:], [0, 1], "2025-09-06").evening
    cup.update(kind=Evening.Kind.TOURNAMENT)
    assert [name for _, name, *_ in standings(club, "skip-bo")] == ["Aino", "Eino"]
    assert [name for _, name, *_ in standings(club, "skip-bo", str(cup.public_id))] == ["Helmi", "Toivo"]


def test_the_page_says_what_broke_each_tie(club, members, scorer):
    aino, eino, helmi, toivo = members
    played(club, [aino, helmi], [0, 3])
    played(club, [eino, toivo], [0, 3])
    played(club, [eino, aino, Member.add(club, "Öhman")], [2, 2, 0])
    played(club, [Member.add(club, "Åke"), toivo], [0, 2])
    page = text_of(scorer.get("/c/kerho/league/skip-bo/"))
    assert "Those in places 1–4 are level (1 win), so the order is by most points." in page
    assert "Aino Esimerkki and Eino Kokeilu are level on all that decides, and share place 2." in page
    assert "Toivo Testilä and Helmi Mallinen are level (0 wins, 0 points), so the order is by fewest cards" in page


def test_averages_that_differ_never_look_equal(club, members):
    for points in [10] * 29 + [11]:
        played(club, members[:3], [0, 10, points], game_key="ristiseiska")
    assert [row[2] for row in standings(club, "ristiseiska")] == ["0,00", "10,00", "10,03"]


def test_movement_is_since_the_evening_before(club, members):
    aino, eino, helmi, _ = members
    played(club, [aino, eino], [0, 1])
    assert not table_of(club, "skip-bo").has_movement
    played(club, [aino, eino, helmi], [1, 0, 9], "2025-09-09")
    assert [(row.member, row.climb) for row in table_of(club, "skip-bo").rows] == [(eino, 1), (aino, -1), (helmi, None)]


def test_sorting_and_searching_swap_only_the_rows_and_keep_the_ranks(club, members, scorer):
    played(club, members, [3, 2, 1, 0])
    played(club, members[:2], [1, 0])

    def swapped(query):
        headers = {"HX-Request": "true", "HX-Target": "standings"}
        return re.findall(r"(\d)\. (\w+)", text_of(scorer.get(f"/c/kerho/league/skip-bo/?{query}", headers=headers)))

    assert swapped("order=games") == [("2", "Eino"), ("4", "Aino"), ("1", "Toivo"), ("3", "Helmi")]
    assert swapped("order=name&name=INO") == [("4", "Aino"), ("2", "Eino")]
    assert swapped("name=testila") == []


def test_every_figure_leads_to_the_games_that_add_up_to_it(club, members, scorer):
    set_league(club, "skip-bo", ranking=["points", "beaten", "cards-left"], min_games=0)
    games = [played(club, members, [0, 1, 2, 3]), played(club, members[:3], [4, 4, 0], "2025-09-09")]
    links = re.findall(rf'href="([^"]*{members[0].public_id}[^"]*figure=[^"]*)"', scorer.get("/c/kerho/league/").text)
    pages = [scorer.get(html.unescape(link)) for link in links]
    assert [[line.adds for evening in page.context["evenings"] for line in evening.lines] for page in pages] == [
        ["0", "55"],
        ["25\u00a0%", "100\u00a0%"],
        ["4", "0"],
        ["1", "1"],
    ]
    assert "2.0 is their sum, 4, divided by their number, 2." in text_of(pages[2])
    assert all(game.get_absolute_url() in pages[0].text for game in games)


def test_the_race_and_the_grid_have_their_figures_as_text(club, members, scorer):
    played(club, members[:2], [0, 1])
    played(club, members[1:3], [0, 5], "2025-09-09")
    assert "9.9. 2.9. Eino Kokeilu 1. 2. Aino Esimerkki 2. 1. Helmi Mallinen 3. –" in text_of(
        scorer.get("/c/kerho/league/skip-bo/race/")
    )
    assert "In all 9.9. 2.9. Eino Kokeilu 50 50 0 Aino Esimerkki 30 30 Helmi Mallinen 0 0" in text_of(
        scorer.get("/c/kerho/league/skip-bo/grid/?figure=points")
    )


def test_exports_have_every_figure_and_no_formula(club, members, scorer):
    played(club, [members[0], Member.add(club, "=1+1 <b>"), members[1]], [0, 1, 4])
    played(club, members[:2], [3, 0])
    csv, xlsx = (scorer.get(f"/c/kerho/league/skip-bo/table.{suffix}") for suffix in ("csv", "xlsx"))
    assert csv["Content-Disposition"] == 'attachment; filename="skip-bo-autumn-2025.csv"'
    assert csv.content.decode("utf-8-sig").splitlines() == [
        "Place;Player;Wins;Points;Average cards left;Games;Win rate %;Average points;Opponents beaten %;Place points",
        "1;Aino Esimerkki;1;50;1,5;2;50;25,0;50;4",
        "2;Eino Kokeilu;1;40;2,0;2;50;20,0;50;3",
        "3;'=1+1 <b>;0;0;1,0;1;0;0,0;50;2",
    ]
    assert read_sheets(xlsx.content, most_rows=9)[0].rows[3].cells[:3] == ("3", "=1+1 <b>", "0")
    for page in ("", "grid/", "share/", "race/"):
        assert "<b>" not in scorer.get(f"/c/kerho/league/skip-bo/{page}").text
    assert "1. Aino Esimerkki, 1 win, 50 points, 1.5 cards left a game" in text_of(
        scorer.get("/c/kerho/league/skip-bo/share/")
    )
