"""A slip whose players have a result in the round already."""

import pytest

from games.models import Game
from tests.doing import change, latest_game, text_of
from tests.games.evenings.hosting import slips
from tests.tabs import Tab

ASKED = "Already has a result in round 1"


def typed(names, numbers=(0, 1, 2, 9)):
    fields = {f"t0-name-{seat}": name for seat, name in enumerate(names)}
    return fields | {f"t0-number-{seat}": number for seat, number in enumerate(numbers)}


@pytest.fixture
def entered(host):
    host.draw()
    host.slips(1, *[[0, 1, 2, 3]] * 3)
    return Tab(host.client, f"{host.address}rounds/1/results/")


def test_a_round_says_so_once_it_is_wholly_entered(host):
    host.draw()
    host.slips(1, [0, 1, 2, 3])
    assert "have a result already" not in host.page("rounds/1/results/")
    host.slips(1, None, *[[0, 1, 2, 3]] * 2)
    assert "Results of round 1 All 3 tables of this round have a result already" in host.page("rounds/1/results/")


def test_it_is_asked_about_until_answered_and_then_is_the_same_tables_second_game(host, entered):
    table = host.sittings()[1]
    page = entered.send("slip-game", **typed(table.names))
    assert f"{ASKED}: {', '.join(table.names)}." in text_of(page)
    assert f'href="{table.games.get().get_absolute_url()}"' in page.text
    assert entered.form_with("slip-game").values["t0-number-3"] == ["9"]
    assert (ASKED in text_of(entered.send("slip-game")), Game.objects.count()) == (True, 3)
    for _ in range(2):
        entered.send("slip-game", stay=True, **{"t0-another_game": "on"})
    assert [sitting.games.count() for sitting in host.sittings()] == [1, 2, 1]


def test_another_game_with_the_names_in_another_order_adds_no_table(host, entered):
    entered.send("slip-game", **typed(host.sittings()[1].names[::-1]), **{"t0-another_game": "on"})
    assert (Game.objects.count(), latest_game().sitting.table) == (4, 2)
    assert "All 3 tables" in host.page("rounds/1/results/")


def test_one_player_is_enough_to_ask_and_a_voided_result_is_none(host, entered, members):
    name = latest_game().sitting.names[0]
    assert f"{ASKED}: {name}." in text_of(entered.send("slip-game", **typed([name, "Aino"], [0, 1])))
    change(host.client, latest_game(), "void/", reason="Väärä lappu")
    assert "1 result is saved" in text_of(entered.send("slip-game"))


def test_a_slip_by_date_is_asked_about_while_its_round_goes_on(host):
    host.draw()
    host.slips(1, [0, 1, 2, 3])
    page = Tab(host.client, "/c/kerho/record/round/?game=skip-bo").send("slip-game", **typed(host.sittings()[0].names))
    assert (ASKED in text_of(page), Game.objects.count()) == (True, 1)


def test_a_second_game_that_was_asked_for_or_that_a_program_posts_is_just_saved(host, entered):
    names = host.sittings()[0].names
    Tab(host.client, f"{host.address}rounds/1/results/?again").send("slip-game", **typed(names))
    host.post("rounds/1/results/", **slips((None, names, [0, 5, 5, 5])))
    assert Game.objects.count() == 5


def test_pressing_save_again_does_not_double_a_result_that_came_meanwhile(host):
    host.draw()
    stale, names = Tab(host.client, f"{host.address}rounds/1/results/"), host.sittings()[0].names
    host.slips(1, [0, 1, 2, 9])
    stale.send("slip-game", **typed(names))
    assert ("has got a result meanwhile" in text_of(stale.send("slip-game")), Game.objects.count()) == (True, 1)
    stale.send("slip-game", **{"t0-another_game": "on"})
    assert host.sittings()[0].games.count() == 2
