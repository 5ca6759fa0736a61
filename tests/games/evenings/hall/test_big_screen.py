import pytest

from clubs.models import Member
from games.evenings.hall.screen_pages import Screen, ScreenView
from tests.doing import text_of
from tests.games.evenings.hall.filling import as_championship, crown, play_round, seat_final, with_a_hall
from tests.games.evenings.hosting import Host

HTMX = {"HX-Request": "true"}


@pytest.fixture
def hall(organiser):
    host = Host(organiser)
    with_a_hall(host, 28)
    host.draw(rounds=2)
    return host


def test_the_pages_follow_the_round(hall):
    seen = [Screen(hall.evening).views]
    for step in (
        lambda: play_round(hall, tables=1),
        lambda: hall.slips(1, None, *[[0, 1, 2, 3]] * 6),
        lambda: hall.post("rounds/2/begin/"),
    ):
        step()
        seen.append(Screen(hall.evening).views)
    with_names, with_tables = [ScreenView.NAMES, ScreenView.RESULTS], [ScreenView.TABLES, ScreenView.RESULTS]
    assert seen == [with_names, with_tables, [ScreenView.RESULTS], with_names]


def test_everyone_finds_their_table_in_finnish_order_and_a_latecomer_finds_none(hall, members):
    hall.arrive(members[0])
    [columns] = Screen(hall.evening).name_pages
    listed = [line for column in columns for line in column]
    seated = {str(member): at for at, table in hall.tables().items() for member in table}
    assert dict(listed) == {str(members[0]): None} | seated
    assert [name.split()[0] for name, _ in listed][:: len(listed) - 1] == ["Aino", "Väinö"]


@pytest.mark.parametrize("view", ["names", "tables"])
def test_only_namesakes_are_shown_with_their_clubs(organiser, club, view):
    host = Host(organiser)
    entrants = [("Matti Malli", "Nokia"), ("Matti Malli", "Salo"), ("Aino Koe", "Salo")]
    as_championship(host.evening, {Member.add(club, name): team for name, team in entrants})
    host.draw()
    page = host.page(f"screen/?show={view}")
    assert [text in page for text in ("Matti Malli, Nokia", "Matti Malli (2), Salo", "Aino Koe, Salo")] == [
        True,
        True,
        False,
    ]


def test_a_page_that_was_asked_for_stays_and_is_not_shared_with_other_screens(hall):
    drawn = {
        show: hall.client.get(f"{hall.address}screen/?show={show}", headers=HTMX).text for show in ("x", *ScreenView)
    }
    assert 'show=tables" hx-trigger' in drawn["tables"]
    assert {show for show, html in drawn.items() if "hall-tables" in html} == {"tables", "results"}  # no results yet


def test_every_figure_has_a_heading_on_a_small_evening_too(host):
    host.draw()
    host.slips(1, [0, 1, 2, 3])
    assert f"Place Skip-Bo Wins Points Average cards left 1. {host.tables()[1][0]} 1 55 0.0" in host.page("screen/")


def test_a_final_is_called_so_and_the_others_are_not_waiting_for_a_table(host, players, championship):
    made = championship()
    host.draw()
    play_round(host)
    seat_final(host, made, players[:4])
    for page in ("screen/", "print/seating/", "print/sheets/", "rounds/2/results/"):
        assert "Final" in host.page(page)
        assert "ound 2" not in host.page(page).partition("Final")[2]
    assert "Table 1, final" in text_of(host.phone(1).get("/c/kerho/table/"))
    assert "Waiting for a table" not in host.page("screen/")
    host.slips(2, [4, 0, 2, 9])
    crown(made)
    assert f"1. {players[1]} , A-kylä 2. {players[2]} , A-kylä 3. {players[0]}" in host.page("screen/")


def test_a_friendly_shows_its_score(host, championship):
    teams = championship("AAAAAABBBBBB", teams="friendly").team_of()
    host.draw()
    winners = [next(member for member in table if teams[member.pk] == "B-kylä") for table in host.tables().values()]
    host.slips(1, *([int(member not in winners) for member in table] for table in host.tables().values()))
    assert "B-kylä – A-kylä 3–0 Games won" in host.page("screen/")
