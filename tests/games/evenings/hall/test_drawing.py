import pytest

from games.models import Partnership
from tests.doing import played, text_of
from tests.games.evenings.hosting import send_result


def clubs_at_tables(host, championship, number=1):
    teams = championship.team_of()
    return sorted("".join(sorted(teams[member.pk][0] for member in table)) for table in host.tables(number).values())


def test_club_mates_are_apart_in_every_round_and_nothing_is_said(host, championship):
    made = championship()
    assert "could not" not in text_of(host.draw(rounds=3))
    assert [clubs_at_tables(host, made, number) for number in (1, 2, 3)] == [["ABCD"] * 3] * 3


def test_a_club_too_large_to_part_is_named_with_its_tables(host, championship):
    made = championship("AAAABBBCCCDD")
    told = text_of(host.draw())
    teams = made.team_of()
    [shared] = [number for number, table in host.tables().items() if len({teams[member.pk] for member in table}) < 4]
    assert f"everywhere. More players than there are tables: A-kylä 4. Round 1: table {shared}." in told


def test_several_large_clubs_are_named_in_one_sentence(host, championship):
    championship("AAAAABBBBCCC")
    assert "More players than there are tables: A-kylä 5, B-kylä 4. Round" in text_of(host.draw())


def test_players_without_a_club_are_nobodys_club_mates(host, championship):
    championship("AA" + " " * 10)
    assert "could not" not in text_of(host.draw())


def test_a_friendly_is_shared_evenly_also_as_a_ladder(host, championship):
    made = championship("AAAAAABBBBBB", teams="friendly")
    told = text_of(host.draw())
    host.slips(1, *[[0, 1, 2, 3]] * 3)
    told += text_of(host.draw(2, method="ladder"))
    assert clubs_at_tables(host, made) == clubs_at_tables(host, made, 2) == ["AABB"] * 3
    assert "not shared" not in told
    assert "could not" not in told


def test_a_lopsided_friendly_is_told(host, championship):
    made = championship("AAAAAAABBBBB", teams="friendly")
    assert "not shared evenly between the clubs. Players: A-kylä 7, B-kylä 5. Round 1: table" in text_of(host.draw())
    assert clubs_at_tables(host, made) == ["AAAB", "AABB", "AABB"]


def test_a_ladder_begins_by_lot_and_then_moves_winners_up_and_the_last_down(host, championship):
    made = championship(draw="ladder")
    host.draw()
    assert clubs_at_tables(host, made) == ["ABCD"] * 3
    top, middle, bottom = host.tables().values()
    host.slips(1, *[[0, 1, 2, 3]] * 3)
    host.draw(2)
    assert list(map(set, host.tables(2).values())) == [
        {*top[:3], middle[0]},
        {top[3], *middle[1:3], bottom[0]},
        {middle[3], *bottom[1:]},
    ]


def test_a_ladder_says_that_it_brought_club_mates_together(host, championship):
    made = championship(draw="ladder")
    host.draw()
    teams = made.team_of()
    host.slips(1, *(["ABCD".index(teams[member.pk][0]) for member in table] for table in host.tables().values()))
    assert "The ladder decides who meets. Round 2: tables 1, 3." in text_of(host.draw(2))


def test_a_ladder_names_a_table_whose_slip_is_missing(host):
    host.evening.update(kind="tournament")
    host.draw()
    top = host.tables()[1]
    host.slips(1, [0, 1, 2, 3], None, [0, 1, 2, 3])
    told = text_of(host.draw(2, method="ladder"))
    assert "Nobody moved up from a table that has no result. Round 1: table 2." in told
    assert set(host.tables(2)[1]) == set(top)


def test_a_weekly_evening_is_offered_no_ladder_and_a_championship_its_own_plan(host, championship):
    assert "ladder" not in host.page("rounds/1/draw/")
    championship(rounds=5)
    form = host.client.get(f"{host.address}rounds/1/draw/").context["form"]
    assert (form["method"].value(), form["rounds"].value(), len(form["game"])) == ("mix", 5, 1)


def test_the_hosts_league_does_not_seed_a_championship(club, host, players, championship):
    played(club, players[::3], [0, 1, 2, 3], club.today().replace(day=1).isoformat())
    championship(" " * 12, draw="standing")
    first_tables = set()
    for _ in range(6):
        host.draw(again="")
        first_tables.add(frozenset(host.tables()[1]))
    assert len(first_tables) > 1


def test_in_drawn_pairs_club_mates_are_neither_partners_nor_opponents(host, championship):
    made = championship("AABBCCDDEEFF")
    host.evening.update(partners="drawn")
    assert "could not" not in text_of(host.draw(rounds=3))
    assert {len(set(table)) for number in (1, 2, 3) for table in clubs_at_tables(host, made, number)} == {4}


def test_a_fixed_pair_from_one_club_is_no_shortfall(host, players, championship):
    championship("AABBCCDDEEFF")
    host.evening.update(partners="fixed")
    for one, other in zip(players[::2], players[1::2], strict=True):
        Partnership.objects.create(one=one, other=other)
    assert "could not" not in text_of(host.draw())
    assert {frozenset(side) for sitting in host.sittings() for side in sitting.members_by_side} >= {
        frozenset(players[:2])
    }


def test_in_a_friendly_of_pairs_club_plays_against_club(host, championship):
    teams = championship("AAAAAABBBBBB", teams="friendly").team_of()
    host.evening.update(partners="drawn")
    host.draw(rounds=3)
    seated = {
        "".join(teams[member.pk][0] for member in table) for at in (1, 2, 3) for table in host.tables(at).values()
    }
    assert seated <= {"ABAB", "BABA"}


@pytest.mark.parametrize("partners", ["fixed", "drawn"])
def test_a_winning_pair_moves_up_the_ladder(host, partners):
    host.evening.update(kind="tournament", partners=partners)
    host.draw()
    top, middle, bottom = (sitting.members_by_side for sitting in host.sittings())
    for sitting in host.sittings():
        send_result(host.client, sitting, (0, 3, 0, 4))
    host.draw(2, method="ladder")
    moved = [{*top[0], *middle[0]}, {*top[1], *bottom[0]}, {*middle[1], *bottom[1]}]
    assert list(map(set, host.tables(2).values())) == moved
