"""An evening's pages, sent after another device has changed what they show."""

from tests.doing import text_of
from tests.tabs import Tab


def seated(host):
    return {member for members in host.tables().values() for member in members}


def test_draw_follows_ticks_made_elsewhere_and_its_own_that_have_not_arrived(host, players, members):
    laptop = Tab(host.client, host.address)
    host.leave(players[0])
    host.arrive(members[0])
    ticked = [own.public_id for own in (*players[:-1], members[1])]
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
