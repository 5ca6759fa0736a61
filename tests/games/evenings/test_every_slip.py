"""No table goes without a slip, and no slip is dropped."""

import pytest

from games.evenings.paper.layout import MOST_SLIPS
from games.models import Game
from tests.doing import change, latest_game, record, text_of
from tests.games.evenings.hosting import slips
from tests.tabs import Tab

BY_DATE = "/c/kerho/record/round/"
NUMBERS = {f"t0-number-{seat}": seat for seat in range(4)}


def test_a_slip_past_the_hundredth_is_saved(members, organiser):
    tables = [*[(None, [], [])] * 100, (None, ["Aino", "Eino"], [0, 3])]
    organiser.post(BY_DATE, slips(*tables, date="1.9.2025"))
    assert latest_game().sitting.members == members[:2]


def test_more_slips_than_the_limit_are_refused_whole(members, organiser):
    data = slips((None, ["Aino", "Eino"], [0, 3]), date="1.9.2025") | {"slip-game": ["skip-bo"] * (MOST_SLIPS + 1)}
    assert (f"at most {MOST_SLIPS} slips" in text_of(organiser.post(BY_DATE, data)), Game.objects.count()) == (True, 0)


@pytest.fixture
def voided(host):
    """The second of three tables, after the evening has closed."""
    host.draw()
    host.slips(1, *[[0, 1, 2, 3]] * 3)
    sitting = host.sittings()[1]
    change(host.client, sitting.games.get(), "void/", reason="Väärä lappu")
    host.post("close/")
    return sitting


def test_a_voided_table_is_missing_until_its_new_slip_is_in(host, voided):
    assert "Round 1, table 2" in host.page()
    tab = Tab(host.client, f"{host.address}rounds/1/results/")
    assert tab.form_with("slip-game").values["slip-sitting"] == [str(voided.public_id)]
    assert "Still without a result" not in text_of(tab.send("slip-game", **NUMBERS))
    assert voided.games.count() == 2


def test_a_voided_table_may_hand_in_a_slip_with_another_player(host, voided, members):
    Tab(host.client, f"{host.address}rounds/1/results/").send("slip-game", **NUMBERS, **{"t0-name-0": "Aino"})
    assert ("Still without a result" in host.page(), latest_game().sitting.table) == (False, 2)


@pytest.mark.parametrize("on_a_slip", [True, False])
def test_a_result_entered_by_date_finds_its_voided_table(club, host, voided, on_a_slip):
    drawn, today = voided.members, str(club.today())
    if on_a_slip:
        host.client.post(BY_DATE, slips((None, voided.names[::-1], [0, 1, 2, 3]), date=today))
    else:
        record(host.client, "skip-bo", drawn[::-1], [0, 1, 2, 3], date=today)
    assert (latest_game().sitting.round, latest_game().sitting.table) == (1, 2)
    assert ("Still without a result" in host.page(), host.sittings()[1].members) == (False, drawn)


def test_the_voided_copy_of_a_slip_is_not_missing(members, organiser):
    organiser.post(BY_DATE, slips(*[(None, ["Aino", "Eino"], [0, 3])] * 2, date="1.9.2025"))
    change(organiser, latest_game(), "void/", reason="Kahdesti")
    assert "Still without a result" not in text_of(organiser.get(latest_game().evening.get_absolute_url()))


def test_a_table_left_empty_holds_nothing_up_when_it_has_been_drawn_again(host):
    host.draw()
    tab = Tab(host.client, f"{host.address}rounds/1/results/")
    host.draw(again="")
    assert "1 result is saved" in text_of(tab.send("slip-game", **NUMBERS, **{"t0-did_play": "on"}))


def test_a_draft_keeps_what_was_typed_among_the_tables_as_they_now_are(host, members):
    host.draw()
    tab = Tab(host.client, f"{host.address}rounds/1/results/")
    tab.send("slip-game", stay=True, **NUMBERS)
    host.arrive(members[0])
    second = host.sittings()[1]
    host.post("rounds/1/", player=members[0].public_id, table=second.public_id)
    page = text_of(tab.send("slip-game", draft="", **NUMBERS, **{"t2-name-0": "Eino"}))
    assert ("1 result is saved" in page, "One slip below is not saved" in page) == (True, True)
    shown = tab.form_with("slip-game").values
    assert (len(shown["slip-game"]), shown["t0-name-4"], shown["t1-name-0"]) == (2, ["Aino Esimerkki"], ["Eino"])


@pytest.mark.parametrize(
    ("typed", "is_kept"), [({}, False), ({"t0-name-0": "Aino"}, True), ({"today": "8.9.2025"}, True)]
)
def test_an_old_draft_keeps_its_date_unless_nothing_was_typed(members, organiser, typed, is_kept):
    tab = Tab(organiser, BY_DATE)
    tab.send("date", draft="", **{"date": "1.9.2025", "today": "1.9.2025"} | typed)
    assert (tab.form_with("date").values["date"] == ["1.9.2025"]) == is_kept
