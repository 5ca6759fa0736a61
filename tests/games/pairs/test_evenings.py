"""An evening in pairs: its rules, the draw, slips and its table."""

from collections import Counter
from uuid import uuid4

import pytest

from clubs.models import Member
from games.models import HouseRules, Partnership
from tests.doing import by_seat, figures, latest_game, picks, set_rules, text_of
from tests.games.evenings.hosting import Host, slips
from tests.tabs import Tab

PAIRS = "/c/kerho/settings/pairs/"


@pytest.fixture
def eight(club, members):
    return [*members, *(Member.add(club, name) for name in ("Kaisa", "Lauri", "Maija", "Niilo"))]


def host_of(organiser, players, partners, **rules):
    host = Host(organiser)
    host.arrive(*players)
    host.post("rules/", partners=partners, **rules)
    return host


def pairs_in(host, *rounds):
    return [
        frozenset(side) for number in rounds for sitting in host.sittings(number) for side in sitting.members_by_side
    ]


def pair_up(organiser, one, other):
    return text_of(organiser.post(PAIRS, {"one": one.public_id, "other": other.public_id}, follow=True))


def send_slips(host, number, *numbers):
    """Each table's in the order of its rows: partners one after the other."""
    tables = [
        (sitting, sitting.sides.listed(sitting.names), left)
        for sitting, left in zip(host.sittings(number), numbers, strict=False)
    ]
    ticks = {f"t{index}-pairs": "on" for index in range(len(tables))}
    return text_of(host.post(f"rounds/{number}/results/", **slips(*tables, **ticks)))


def test_a_club_that_never_plays_in_pairs_is_told_nothing_of_them(members, organiser):
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    host.slips(1, [0, 1, 2, 3])
    pages = ["settings/", "rules/skip-bo/", "league/skip-bo/", "league/skip-bo/settings/", "record/round/"]
    pages += [f"record/result/?{picks('skip-bo', members)}", f"sittings/{host.sittings()[0].public_id}/"]
    for text in (
        host.page(),
        host.page("rounds/2/draw/"),
        *(text_of(organiser.get(f"/c/kerho/{path}")) for path in pages),
    ):
        assert [word for word in ("pair", "partner") if word in text.lower()] == []


def test_an_evening_chooses_pairs_and_a_stock_and_leaves_the_club_alone(club, eight, organiser):
    host = host_of(organiser, eight, "drawn", **{"skip-bo-stock": 10})
    host.draw()
    assert "the stock starts with 10" in send_slips(host, 1, [0, 0, 11, 1])
    send_slips(host, 1, [3, 1, "", ""])
    game, house = latest_game(), HouseRules.of(club)["skip-bo"]
    assert (game.sitting, game.rules) == (host.sittings()[0], {"stock": 10})
    assert (figures(game, "cards_left"), figures(game, "score")) == ([3, 0, 1, 0], [0, 45, 0, 45])
    assert (house.partners, house.rules) == ("none", {})
    assert "In pairs" in text_of(organiser.get("/c/kerho/rules/skip-bo/"))


def test_partners_drawn_round_by_round_or_ahead_never_repeat(eight, organiser):
    host = host_of(organiser, eight, "drawn")
    host.draw(1)
    host.draw(2)
    host.draw(3, rounds=2)
    assert Counter(map(len, set(pairs_in(host, 1, 2, 3, 4)))) == {2: 16}


def test_a_repeat_that_cannot_be_avoided_is_told(members, organiser):
    assert "No new partner was found" in text_of(host_of(organiser, members, "drawn").draw(rounds=4))


def test_with_an_odd_number_one_table_plays_alone_until_a_fourth_comes(eight, organiser):
    host = host_of(organiser, eight[:7], "drawn")
    assert "at table 2 everyone plays alone" in text_of(host.draw())
    host.arrive(eight[7])
    assert "Seat at table 2" in host.page()
    host.post("rounds/1/", player=eight[7].public_id, table=host.sittings()[1].public_id)
    assert [len(side) for side in pairs_in(host, 1)] == [2] * 4


def test_moving_players_by_hand_leaves_the_other_pairs_as_they_were(eight, organiser):
    host = host_of(organiser, eight, "drawn")
    host.draw()
    first, second = host.sittings()
    for leaver in second.members_by_side[1]:
        host.post("rounds/1/", player=leaver.public_id, at=second.public_id, table=first.public_id)
    kept = {*map(frozenset, first.members_by_side), frozenset(second.members_by_side[1])}
    assert set(map(frozenset, host.sittings()[0].members_by_side)) == kept


def test_a_withdrawal_from_a_planned_pair_is_noticed(club, eight, organiser):
    host = host_of(organiser, eight, "drawn")
    host.draw(rounds=2)
    for table in host.sittings(2):
        host.leave(table.members[0])
    assert "Later rounds have small tables" in host.page()


def test_fixed_pairs_and_stand_ins_stay_together_and_are_ranked_as_pairs(eight, organiser):
    assert "The pair is saved" in pair_up(organiser, eight[0], eight[7])
    assert "are a pair already" in pair_up(organiser, eight[7], eight[1])
    for _twice in range(2):
        pair_up(organiser, eight[1], eight[6])
    assert Partnership.objects.count() == 2
    host = host_of(organiser, eight, "fixed")
    assert "paired by lot" in text_of(host.draw())
    page = send_slips(host, 1, [0, 0, 1, 2], [9, 9, 0, 0])
    winners = " & ".join(sorted(map(str, host.sittings()[1].members_by_side[1]), key=lambda name: name.split()[::-1]))
    assert "Place Pair Wins" in page
    assert set(page.split("Games 1. ")[1].split(" 115")[0].split(" & ")) == set(winners.split(" & "))
    assert "paired by lot" not in text_of(host.draw(2, method="standing"))
    assert set(pairs_in(host, 2)) == set(pairs_in(host, 1)) >= {frozenset((eight[0], eight[7]))}
    top = {frozenset(sitting.members_by_side[side]) for sitting, side in zip(host.sittings(1), (0, 1), strict=True)}
    assert set(map(frozenset, host.sittings(2)[0].members_by_side)) == top


def test_a_result_typed_for_a_drawn_table_is_shown_with_its_partners(members, organiser):
    host = host_of(organiser, members, "drawn")
    host.draw()
    before = pairs_in(host, 1)
    address = Tab(organiser, f"/c/kerho/record/result/?{picks('skip-bo', members)}").response.redirect_chain[-1][0]
    organiser.post(address, {"token": uuid4(), "date": host.evening.date, **by_seat([0, 1, 0, 1])})
    assert (latest_game().sitting, set(pairs_in(host, 1))) == (host.sittings()[0], set(before))


@pytest.mark.parametrize(
    ("way", "written", "places"),
    [
        ("order", {"t0-number-0": "2.", "t0-number-2": 1, "t0-number-3": 1}, [2, 1, 2, 1]),
        ("winner", {"t0-winner-1": "on"}, [1, None, 1, None]),
    ],
)
def test_a_slip_has_a_pairs_place_beside_either_partner(club, members, organiser, way, written, places):
    set_rules(club, "skip-bo", way=way)
    Host(organiser).post("rounds/1/results/", **slips((None, map(str, members), []), **written, **{"t0-pairs": "on"}))
    assert latest_game().sitting.members_by_side == [tuple(members[:2]), tuple(members[2:])]
    assert figures(latest_game(), "place") == places


def test_a_slip_of_three_cannot_be_in_pairs(members, organiser):
    slip = slips((None, map(str, members[:3]), [0, 1, 2]), **{"t0-pairs": "on"})
    assert "takes four or six players" in text_of(Host(organiser).post("rounds/1/results/", **slip))


def test_substitutes_in_a_planned_round_get_the_leavers_partners(club, eight, organiser):
    host = host_of(organiser, eight, "drawn")
    host.draw(rounds=2)
    before, leaver, substitute = pairs_in(host, 2), host.sittings(2)[1].members[1], Member.add(club, "Sijainen")
    host.leave(leaver)
    host.arrive(substitute)
    assert set(pairs_in(host, 2)) == {
        frozenset(substitute if member == leaver else member for member in pair) for pair in before
    }
