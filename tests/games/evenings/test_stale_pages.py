"""An evening's pages, sent after another device has changed what they show."""

from uuid import uuid4

import pytest

from games import store
from games.models import Game
from tests.doing import text_of
from tests.games.evenings.hosting import send_result
from tests.tabs import Tab


def seated(host):
    return {member for members in host.tables().values() for member in members}


def test_draw_follows_ticks_made_elsewhere_and_its_own_that_have_not_arrived(host, players, members):
    laptop = Tab(host.client, host.address)
    host.leave(players[0])
    host.arrive(members[0])
    ticked = [member.public_id for member in (*players[:-1], members[1])]
    laptop.send("present", present=ticked, game="skip-bo")
    assert seated(host) == {*players[1:-1], *members[:2]}
    assert not host.evening.attendances.filter(member=players[0]).exists()


def test_a_move_of_someone_who_has_been_moved_meanwhile_is_told(host):
    host.draw()
    one, other, third = (members[0] for members in host.tables().values())
    first, second = (Tab(host.client, f"{host.address}rounds/1/?chosen={one.public_id}") for _ in range(2))
    first.send("player", swap=other.public_id)
    assert "had been moved already" in text_of(second.send("player", swap=third.public_id))
    assert one in host.tables()[2]


def test_a_phones_choice_of_players_does_not_undo_the_leaders_unasked(host, members):
    host.draw()
    sitting = host.sittings()[0]
    drawn, phone = sitting.members, Tab(host.phone(1), "/c/kerho/table/players/")
    host.arrive(members[0])
    host.post("rounds/1/", player=members[0].public_id, table=sitting.public_id)
    assert "players at this table have changed" in text_of(phone.send("player", game="skip-bo"))
    assert members[0] in host.tables()[1]
    phone.send("player")
    assert host.tables()[1] == drawn


@pytest.mark.parametrize("sent", ["slips", "players", "beginning"])
def test_a_request_that_waited_for_the_lock_does_not_turn_the_round_back(host, just_before_the_lock, sent):
    host.draw(rounds=3)
    phone, seated = host.phone(1), [member.public_id for member in host.tables(3)[1]]
    just_before_the_lock(lambda: host.evening.update(round=3))
    if sent == "slips":
        host.slips(1, [0, 1, 2, 3])
        assert Game.objects.get().sitting.round == 1
    elif sent == "players":
        assert phone.post("/c/kerho/table/players/", {"game": "ristiseiska", "player": seated}).status_code == 302
        assert [host.sittings(number)[0].game_key for number in (1, 3)] == ["skip-bo", "ristiseiska"]
    else:
        host.post("rounds/2/begin/")
    assert host.evening.round == 3


def test_figures_do_not_go_to_players_who_were_seated_while_they_waited_for_the_lock(host, just_before_the_lock):
    host.draw()
    sitting, phone = host.sittings()[0], host.phone(1)
    seated = phone.get(f"{sitting.get_absolute_url()}deal/1/0/").context["details"].initial["seated"]
    just_before_the_lock(lambda: store.reseat(sitting, sitting.members[::-1]))
    assert "players at this table have changed" in text_of(send_result(phone, sitting, seated=seated))
    assert not Game.objects.exists()


def test_no_deal_begins_at_a_table_that_was_drawn_away_while_it_waited_for_the_lock(host, just_before_the_lock):
    host.draw()
    address, dealing = host.sittings()[0].get_absolute_url(), {"dealer": 0, "way": "moves", "deals_made": 0}
    just_before_the_lock(lambda: host.evening.sittings.all().delete())
    assert host.client.post(address, {"token": uuid4(), **dealing}).status_code == 404
    assert not Game.objects.exists()


FIGURES = {f"t0-number-{seat}": seat for seat in range(4)}


@pytest.fixture
def stale_slips(host):
    host.draw()
    return Tab(host.client, f"{host.address}rounds/1/results/")


@pytest.mark.parametrize("is_mended", [True, False])
def test_a_slip_does_not_seat_again_someone_who_has_given_up_the_seat(host, members, stale_slips, is_mended):
    table = host.sittings()[0]
    before, now = table.members, [members[0], *table.members[1:]]
    store.reseat(table, now)
    for _ in range(2):
        assert f"and are now: {members[0]}, " in text_of(stale_slips.send("slip-game", **FIGURES))
    stale_slips.send("slip-game", **({"t0-name-0": members[0]} if is_mended else {"t0-did_play": "on"}))
    assert Game.objects.get().sitting.members == (now if is_mended else before)


def test_a_slip_of_an_earlier_draw_adds_no_table_unasked(host, stale_slips):
    host.leave(host.sittings()[0].members[0])
    host.draw(again="")
    assert "have been drawn again" in text_of(stale_slips.send("slip-game", **FIGURES))
    assert not Game.objects.exists()
    assert "1 result is saved" in text_of(stale_slips.send("slip-game", **{"t0-did_play": "on"}))


def test_a_substitute_written_on_the_slip_is_not_asked_about(members, stale_slips):
    assert "1 result is saved" in text_of(stale_slips.send("slip-game", **FIGURES, **{"t0-name-0": members[0]}))
