from clubs.models import Member
from games.models import FixedTable
from scoring.seating.plan import meetings
from tests.doing import set_rules, text_of
from tests.games.evenings.hosting import Host


def table_of(host, member, number=1):
    return next((table for table, seated in host.tables(number).items() if member in seated), None)


def rearrange(host, member, **how):
    at = next((sitting.public_id for sitting in host.sittings() if member in sitting.members), "")
    return host.post("rounds/1/", **{"player": member.public_id, "at": at, **how})


def wish(host, **data):
    return host.client.post("/c/kerho/settings/wishes/", data)


def test_ticks_still_on_their_way_are_in_the_draw_and_a_second_press_changes_nothing(club, host):
    late = Member.add(club, "Myöhäinen")
    host.draw(present=late.public_id)
    tables = host.tables()
    host.draw()
    assert (host.tables(), sorted(map(len, tables.values())), host.evening.round) == (tables, [4, 4, 5], 1)


def test_later_rounds_avoid_tonights_opponents_before_any_slip_is_in(club, host):
    host.arrive(*(Member.add(club, f"Vieras{number}") for number in range(4)))
    for number in (1, 2, 3):
        host.draw(number)
    seated = [[member.pk for member in table] for number in (1, 2, 3) for table in host.tables(number).values()]
    assert set(meetings(seated).values()) == {1}


def test_a_round_that_has_begun_cannot_be_drawn_again(host):
    host.draw()
    host.slips(1, [0, 1, 2, 3])
    tables = host.tables()
    assert "has begun" in text_of(host.draw(again=""))
    assert host.tables() == tables


def test_both_games_run_at_once_and_only_those_who_ask_sit_out(host, players):
    wants = {f"plays-{member.public_id}": "ristiseiska" for member in players[:3]}
    host.draw(**wants, **{f"plays-{players[3].public_id}": "sits-out"})
    assert sorted((sitting.game_key, len(sitting.members)) for sitting in host.sittings()) == [
        ("ristiseiska", 3),
        ("skip-bo", 4),
        ("skip-bo", 4),
    ]
    assert (list(host.tables()), table_of(host, players[3])) == ([1, 2, 3], None)


def test_someone_alone_in_wanting_the_other_game_still_plays(host, players):
    host.draw(**{f"plays-{players[0].public_id}": "ristiseiska"})
    assert [(sitting.game_key, len(sitting.members)) for sitting in host.sittings()] == [("skip-bo", 4)] * 3


def test_wishes_hold_and_a_fixed_table_keeps_its_number(host, players):
    a, b, c = (member.public_id for member in players[:3])
    wish(host, fixed="", member=a, table=7)
    wish(host, pairing="", one=b, other=a, wish="together")
    wish(host, pairing="", one=b, other=c, wish="apart")
    assert "is not met" not in text_of(host.draw(rounds=3))
    for number in (1, 2, 3):
        assert list(host.tables(number)) == [1, 2, 7]
        assert [table_of(host, member, number) == 7 for member in players[:3]] == [True, True, False]


def test_a_wish_that_cannot_be_met_is_told(host, players):
    for member in players[:5]:
        FixedTable.objects.create(member=member, table=1)
    assert text_of(host.draw()).count("is not met") == 1


def test_by_standing_winners_meet_winners(host):
    host.draw()
    winners = {sitting.members[0] for sitting in host.sittings()}
    host.slips(1, *[[0, 1, 2, 3]] * 3)
    host.draw(2, method="standing")
    assert winners < set(host.tables(2)[1])


def test_two_players_swap_once_however_often_it_is_sent(host):
    host.draw()
    first, second, _ = host.sittings()
    one, other = first.members[1], second.members[2]
    for _ in range(2):
        rearrange(host, one, swap=other.public_id, at=first.public_id)
    assert (host.tables()[1][1], host.tables()[2][2]) == (other, one)


def test_a_table_that_has_played_is_not_changed(host):
    host.draw()
    host.slips(1, None, [0, 1, 2, 3])
    tables = host.tables()
    assert "Table 2 has begun" in text_of(rearrange(host, tables[1][0], swap=tables[2][0].public_id))
    assert host.tables() == tables


def test_tables_can_be_made_wholly_by_hand(host, players):
    host.draw(method="hand")
    rearrange(host, players[0], **{"new-table": "skip-bo"})
    for member in players[1:7]:
        response = rearrange(host, member, table=host.sittings()[0].public_id)
    assert "That table is full" in text_of(response)
    assert host.tables() == {1: players[:6]}


def test_a_late_arrival_and_an_early_leaver_are_the_next_things_to_do(club, host):
    host.draw()
    leaver, late = host.tables()[2][0], Member.add(club, "Myöhäinen")
    host.leave(leaver)
    assert f"{leaver} has gone from table 2" in host.page()
    rearrange(host, leaver)
    host.arrive(late)
    assert "Myöhäinen has no table" in host.page()
    assert "Seat at table 2" in host.page()


def test_a_tournament_is_planned_and_printed_ahead_and_survives_a_leaver(host, players):
    host.draw(rounds=3)
    assert "Round 3" in host.page("print/seating/")
    assert host.page("print/sheets/").count("Round 3, table") == 3
    host.leave(players[0])
    assert [table_of(host, players[0], number) is not None for number in (1, 2, 3)] == [True, False, False]
    host.draw(2, rounds=2, again="")
    assert host.evening.round == 1
    host.post("rounds/2/begin/")
    assert (host.evening.round, sorted(map(len, host.tables(2).values()))) == (2, [3, 4, 4])


def test_a_substitute_takes_over_a_leavers_seat_in_every_round(club, host, players):
    host.draw(rounds=3)
    seats, substitute = [table_of(host, players[0], number) for number in (1, 2, 3)], Member.add(club, "Varamies")
    host.leave(players[0])
    host.arrive(substitute)
    assert f"which {players[0]} left" in host.page()
    rearrange(host, substitute, swap=players[0].public_id)
    assert [table_of(host, substitute, number) for number in (1, 2, 3)] == seats


def test_drawing_again_starts_from_the_same_game_and_number_of_rounds(host, players):
    host.draw(game="skip-bo", rounds=3, **{f"plays-{member.public_id}": "ristiseiska" for member in players[-4:]})
    form = host.client.get(f"{host.address}rounds/1/draw/").context["form"]
    assert (form["game"].value(), form["rounds"].value()) == ("skip-bo", 3)


def test_a_swap_against_a_wish_is_told(host, players):
    FixedTable.objects.create(member=players[0], table=1)
    host.draw()
    assert "wish is not met" in text_of(rearrange(host, players[0], swap=host.tables()[2][0].public_id))


def test_no_table_is_drawn_too_large_for_the_clubs_stock(club, host):
    set_rules(club, "skip-bo", rules={"stock": 30})
    host.draw(**{"size-skip-bo": 6})
    assert list(map(len, host.tables().values())) == [4, 4, 4]


def test_a_stale_page_cannot_wind_the_evening_back(host):
    host.draw(rounds=3)
    for number in (2, 3, 2):
        host.post(f"rounds/{number}/begin/")
    assert host.evening.round == 3


def test_a_planned_round_can_be_made_again_by_hand(organiser, members):
    host = Host(organiser)
    host.arrive(*members)
    host.draw(rounds=3)
    assert "Without a table" in text_of(host.draw(2, method="hand", again=""))
