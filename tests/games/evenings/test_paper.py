from uuid import uuid4

import pytest

from clubs.models import Member
from games import store
from games.models import Evening, Game
from tests.doing import change, figures, latest_game, set_rules, text_of
from tests.games.evenings.hosting import send_result, slips


def from_paper(client, *tables, **more):
    data = slips(*((None, *table) for table in tables), date="1.9.2025", **more)
    return client.post("/c/kerho/record/round/", data, follow=True)


def test_rounds_go_in_with_no_draw_or_check_in_and_a_name_may_be_cut_short(members, organiser):
    from_paper(organiser, (["ai", "Kokeilu"], [0, 3]), ([], []), (["H", "", "toivo t."], [2, "", ""]))
    from_paper(organiser, (["Eino", "Helmi"], [0, 1]))
    games = Game.objects.order_by("pk")
    assert [(game.sitting.round, game.sitting.table) for game in games] == [(1, 1), (1, 2), (2, 1)]
    assert [game.sitting.members for game in games[:2]] == [members[:2], members[2:]]
    assert (figures(games[1], "cards_left"), str(Evening.objects.get().date)) == ([2, 0], "2025-09-01")


@pytest.mark.parametrize(
    ("names", "numbers", "reason"),
    [
        (["Helmi", "Toivo"], [1, 2], "Nobody has 0"),
        (["Helmi", "Toivo"], [0, "x"], "Write a whole number"),
        (["Helmi", "helmi m"], [0, 1], "on this slip twice"),
        (["Helmi", ""], [0, 1], "Write the name"),
        (["Helmi"], [0], "takes 2 to 6 players"),
        (["Helmi", "Toivo Testlä"], [0, 1], "Did you mean Toivo Testilä?"),
        (["Helmi", "Ville"], [0, 1], "Nobody has this name"),
        (["Helmi", "Pelaaja"], [0, 1], "Which one: PelaajaA Malli"),
    ],
)
def test_one_bad_slip_saves_nothing_and_keeps_everything(members, players, organiser, names, numbers, reason):
    response = from_paper(organiser, (["Aino", "Eino"], [0, 17]), (names, numbers))
    assert reason in text_of(response)
    assert 'value="17"' in response.text
    assert not Evening.objects.exists()


def test_a_new_name_becomes_one_guest_when_asked(club, members, organiser):
    from_paper(organiser, *[(["Aino", "Ville Vieras"], [0, 1])] * 2, **{"t0-guest-1": "on", "t1-guest-1": "on"})
    assert (Game.objects.count(), club.members.get(status="guest").name) == (2, "Ville Vieras")


def test_the_pantti_the_order_and_the_winner_are_entered_as_the_club_notes_them(club, members, organiser):
    names = ["Aino", "Eino", "Helmi"]
    from_paper(organiser, (names, [0, 5, 9]), game="ristiseiska", **{"t0-pantti-1": "on"})
    assert figures(latest_game(), "score") == [0, 30, 9]
    set_rules(club, "skip-bo", way="order")
    from_paper(organiser, (names, ["2.", 3, 1]))
    assert figures(latest_game(), "place") == [2, 3, 1]
    set_rules(club, "skip-bo", way="winner")
    assert "Who won? Tick one player." in text_of(from_paper(organiser, (names, [])))
    from_paper(organiser, (names, []), **{"t0-winner-1": "on"})
    assert figures(latest_game(), "place") == [None, 1, None]


def test_drawn_tables_are_entered_as_their_slips_come_and_sending_twice_saves_once(host):
    host.draw()
    token = {"t0-token": host.evening.public_id}
    for _ in range(2):
        host.slips(1, [0, 1, 2, 3], None, [3, 2, 1, 0], **token)
    assert [sitting.games.count() for sitting in host.sittings()] == [1, 0, 1]
    assert "Still playing: table 2" in host.page()


def test_a_slip_may_name_other_players_than_the_draw(host, members):
    host.draw()
    drawn = host.sittings()[0]
    host.post("rounds/1/results/", **slips((drawn, [*drawn.names[:2], "Aino"], [0, 1, 2])))
    assert host.tables()[1] == [*drawn.members[:2], members[0]]


def test_a_result_that_the_table_sent_meanwhile_is_not_doubled_unasked(host):
    host.draw()
    send_result(host.phone(1), host.sittings()[0])
    assert "has got a result meanwhile" in text_of(host.slips(1, [0, 1, 2, 3]))
    assert Game.objects.count() == 1
    host.slips(1, [0, 4, 4, 4], **{"t0-games_seen": 1})
    assert host.sittings()[0].games.count() == 2


def test_a_round_saved_in_another_tab_is_not_called_unsaved(host):
    host.draw()
    host.slips(1, [0, 1, 2, 3], [0, 1, 2, 3])
    page = text_of(host.slips(1, [0, 1, 2, 3], [0, 1, 2, 3]))
    assert "Nothing on this page is saved. Check slips 1, 2." in page
    assert (page.count("This table has got a result meanwhile."), Game.objects.count()) == (2, 2)


def test_asking_for_more_tables_keeps_what_was_typed_and_scolds_nothing(members, organiser):
    response = from_paper(organiser, (["Aino"], [17]), more="")
    assert (len(response.context["slips"]), 'value="17"' in response.text) == (4, True)
    assert "takes 2 to 6" not in text_of(response)


def test_a_slip_typed_from_scratch_finds_its_drawn_table(club, host):
    host.draw()
    drawn = host.sittings()[2]
    host.client.post("/c/kerho/record/round/", slips((None, drawn.names[::-1], [0, 1, 2, 3]), date=str(club.today())))
    assert (host.evening.round, [sitting.games.count() for sitting in host.sittings()]) == (1, [0, 0, 1])


def test_a_slip_typed_twice_and_a_player_on_two_slips_are_warned_of(members, organiser):
    slip = (["Aino", "Eino"], [0, 3])
    assert "On more than one slip: Aino Esimerkki." in text_of(
        from_paper(organiser, slip, (["Esimerkki", "To"], [0, 1]))
    )
    assert "already have exactly this result" in text_of(from_paper(organiser, slip))


def test_a_former_members_name_is_not_taken_for_the_start_of_another(club, members, organiser):
    former = Member.add(club, "Anna", Member.Status.LEFT)
    Member.add(club, "Annaliisa Malli")
    from_paper(organiser, (["Anna", "Eino"], [0, 1]))
    assert latest_game().sitting.members[0] == former


def test_a_former_members_given_name_is_answered_with_the_whole(club, members, organiser):
    Member.add(club, "Lempi Malli", Member.Status.DECEASED)
    assert "Did you mean Lempi Malli?" in text_of(from_paper(organiser, (["Lempi", "Eino"], [0, 1])))


def test_a_loose_slip_does_not_skip_the_planned_rounds(club, host, members):
    host.draw(rounds=3)
    host.client.post("/c/kerho/record/round/", slips((None, ["Aino", "Eino"], [0, 1]), date=str(club.today())))
    assert (host.evening.round, host.tables()[4]) == (1, members[:2])


def test_sending_again_with_one_more_slip_saves_that_one(host):
    host.draw()
    token = {"t0-token": host.evening.public_id}
    host.slips(1, [0, 1, 2, 3], **token)
    host.slips(1, [0, 1, 2, 3], [3, 2, 1, 0], **token)
    assert [sitting.games.count() for sitting in host.sittings()] == [1, 1, 0]


def test_a_table_that_chose_its_players_again_is_still_the_one_on_the_slip(host):
    host.draw()
    sitting, phone = host.sittings()[0], host.phone(1)
    paper = slips((sitting, sitting.names, [0, 1, 2, 3]))
    phone.post(
        "/c/kerho/table/players/", {"game": "skip-bo", "player": [member.public_id for member in sitting.members]}
    )
    send_result(phone, host.sittings()[0])
    assert "has got a result meanwhile" in text_of(host.post("rounds/1/results/", **paper))


def test_moving_one_of_a_tables_games_to_another_day_leaves_the_table(host):
    host.draw()
    sitting = host.sittings()[0]
    for numbers in ([0, 1, 2, 3], [1, 0, 2, 3]):
        send_result(host.client, sitting, numbers)
    seats = [member.public_id for member in sitting.members]
    change(host.client, latest_game(), "amend/", seats, date="1.9.2025", reason="last week's")
    assert (str(latest_game().evening.date), host.sittings()[0]) == ("2025-09-01", sitting)


@pytest.fixture
def given_up(host):
    """The first table's game, of which its phone logged one move."""
    host.draw()
    sitting = host.sittings()[0]
    game = store.add_game(sitting, host.evening, sitting.card_game.setup(4))
    store.add_entries(game, [sitting.card_game.read_entry(0, "hand 9 > d1")])
    return game


def test_a_slip_ends_the_game_that_its_table_gave_up_logging_and_only_once(host, given_up):
    assert (
        f'name="t0-finishes" value="{given_up.public_id}"' in host.client.get(f"{host.address}rounds/1/results/").text
    )
    seen = {"t0-games_seen": 1, "t0-finishes": given_up.public_id, "t0-token": uuid4()}
    assert "1 result is saved" in text_of(host.slips(1, [0, 4, 4, 4], **seen))
    assert "had been sent already" in text_of(host.slips(1, [0, 4, 4, 4], **seen))
    assert (list(Game.objects.all()), figures(given_up, "cards_left")) == ([given_up], [0, 4, 4, 4])
    assert len(given_up.entries()) == 1


def test_a_slip_does_not_replace_the_result_that_the_table_got_to_meanwhile(host, given_up):
    change(host.client, given_up, "result/", [1, 0, 2, 3])
    page = host.slips(1, [0, 4, 4, 4], **{"t0-games_seen": 1, "t0-finishes": given_up.public_id})
    assert ("has got a result meanwhile" in text_of(page), figures(given_up, "cards_left")) == (True, [1, 0, 2, 3])
