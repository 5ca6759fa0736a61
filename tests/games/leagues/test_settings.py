from uuid import uuid4

import pytest

from clubs.models import Member
from games.models import Adjustment, EveningTotals, League
from tests.doing import change, played, set_league, standings, table_of, text_of

LEAGUE, AUTUMN = "/c/kerho/league/skip-bo/", "2025-08-01..2025-12-31"
USUAL = {
    "preset": "usual",
    "term": "half-year",
    "evening_kinds": "league",
    "counts_matches": False,
    "counts_guests": True,
}


def save(client, page="settings/", **fields):
    return client.post(LEAGUE + page, {**USUAL, **fields}, follow=True)


def names(club, key="skip-bo", period="all"):
    return [name for _, name, *_ in standings(club, key, period)]


def test_a_preset_and_an_order_of_ones_own(club, members, organiser):
    played(club, members[:3], [0, 1, 2])
    played(club, members[1:], [1, 2, 0])
    page = save(organiser, preset="place-points,wins,head-to-head", **{"size-3": "5; 4, 0"})
    assert "At a table of 4, the places give 4, 3, 2, 1." in text_of(page)
    assert standings(club, "skip-bo")[0] == (1, "Eino", "8", "0", "2")
    page = save(organiser, preset="own", **{"step-1": "games", "step-3": "head-to-head"})
    assert "are level (2 games), so the order is by head-to-head results (2–0)." in text_of(page)
    assert EveningTotals.objects.count() == 1


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"preset": "own"}, "Choose what decides first"),
        ({"preset": "own", "step-1": "head-to-head"}, "can only break a tie"),
        ({"preset": "own", "step-1": "cards-left", "counts_matches": True}, "A match has no cards left"),
        ({"evening_kinds": []}, "Tick at least one"),
        ({"size-4": "3 2 1"}, "Write 4 whole numbers"),
        ({"best_evenings": "0"}, "from 1 to 999"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_with_the_reason(organiser, fields, reason):
    assert reason in text_of(save(organiser, **fields))
    assert not League.objects.exists()


def test_the_first_games_go_by_round_whatever_order_the_slips_came_in(club, members, organiser):
    played(club, members[:2], [0, 1], round=2, table=1)
    played(club, members[:2], [1, 0], round=1, table=1)
    played(club, members[:2], [0, 9])
    save(organiser, first_games=1)
    assert standings(club, "skip-bo") == [(1, "Eino", "1", "30", "0,0", "1"), (2, "Aino", "0", "0", "1,0", "1")]
    assert (
        text_of(organiser.get(f"{LEAGUE}players/{members[0].public_id}/")).count("Not among the evening’s first") == 2
    )


def test_the_games_behind_a_figure_are_in_the_whole_evenings_order(club, members, organiser):
    played(club, members[2:], [0, 1], round=2, table=1)
    played(club, members[:2], [0, 1])
    played(club, members[:2], [1, 0], round=1, table=1)
    save(organiser, first_games=1)
    (evening,) = organiser.get(f"{LEAGUE}players/{members[0].public_id}/").context["evenings"]
    assert ([line.adds for line in evening.lines if line.counts], evening.figure) == (["0"], "0 wins")


def test_an_evening_that_is_not_among_the_best_is_shown_as_dropped(club, members, organiser):
    played(club, members[:2], [1, 0])
    played(club, members[:2], [0, 2], "2025-09-09")
    save(organiser, best_evenings=1)
    assert "Aino Esimerkki 1 1 (0) Eino Kokeilu 1 (0) 1" in text_of(organiser.get(f"{LEAGUE}grid/"))
    assert "2.9.2025 Not among the best" in text_of(organiser.get(f"{LEAGUE}players/{members[0].public_id}/"))


def test_guests_can_be_left_out_and_leaving_the_club_rewrites_nothing(club, members, organiser):
    guest = Member.add(club, "Vieras", Member.Status.GUEST)
    played(club, [guest, *members[:2]], [0, 1, 2])
    save(organiser, counts_guests=False)
    for member in (guest, members[0]):
        member.status = Member.Status.DECEASED
        member.save()
    assert standings(club, "skip-bo") == [(1, "Aino", "0", "0", "1,0", "1"), (2, "Eino", "0", "0", "2,0", "1")]


def test_a_match_counts_on_the_evening_it_ended_and_follows_a_correction_of_an_earlier_deal(club, members, organiser):
    set_league(club, "ristiseiska", counts_matches=True)
    first = played(club, members[:2], [0, 60], "2025-07-29", "ristiseiska", target=100)
    played(club, members[2:], [0, 9], "2025-07-29", "ristiseiska")
    assert standings(club, "ristiseiska") == []
    played(club, members[:2], [0, 45], "2025-08-05", "ristiseiska", at=first.sitting)
    assert standings(club, "ristiseiska", AUTUMN) == [(1, "Aino", "0,0", "1", "1"), (2, "Eino", "105,0", "0", "1")]
    assert (
        first.sitting.get_absolute_url()
        in organiser.get(f"/c/kerho/league/ristiseiska/players/{members[0].public_id}/").text
    )
    change(organiser, first, "result/", [0, 50], pantti="nobody", reason="Väärin")
    assert standings(club, "ristiseiska", AUTUMN) == []


def test_a_second_league_ranks_the_same_games_another_way(club, members, organiser):
    played(club, members[:2], [0, 1]).evening.update(kind="tournament")
    save(organiser, "another/", name="Cup", evening_kinds="tournament")
    assert "already a league of this name" in text_of(save(organiser, "another/", name="cup"))
    cup = League.objects.get()
    assert (names(club, cup.key), names(club)) == (["Aino", "Eino"], [])
    organiser.post(f"{cup.get_absolute_url()}remove/")
    assert not League.objects.exists()


@pytest.mark.parametrize(
    ("game", "kind", "points"),
    [("skip-bo", "bonus", 40), ("ristiseiska", "bonus", -40), ("ristiseiska", "penalty", 40)],
)
def test_a_bonus_helps_in_either_game_is_saved_once_and_can_be_removed(club, members, organiser, game, kind, points):
    played(club, members[:2], [0, 9], game_key=game)
    before = table_of(club, game).standings.totals[members[1].pk].points
    entry = {"member": members[1].public_id, "kind": kind, "total": "points", "amount": 40, "reason": "Kahvit"}
    address, entry = f"/c/kerho/league/{game}/bonuses/", {**entry, "token": uuid4(), "date": "3.9.2025"}
    assert "outside this table" in text_of(organiser.post(address, {**entry, "date": "3.9.2024"}))
    for _ in range(2):
        organiser.post(address, entry)
    assert table_of(club, game).standings.totals[members[1].pk].points == before + points
    assert "Kahvit" in text_of(organiser.get(f"/c/kerho/league/{game}/players/{members[1].public_id}/"))
    organiser.post(address, {"remove": Adjustment.objects.get().public_id})
    assert table_of(club, game).standings.totals[members[1].pk].points == before


@pytest.mark.parametrize("page", ["bonuses/", "opening/"])
def test_a_championships_visitor_is_not_offered_figures_in_a_league(page, club, members, organiser):
    played(club, members, [0, 1, 2, 3])
    Member.add(club, "Kauko Olevinaan", "visitor")
    listed = text_of(organiser.get(f"/c/kerho/league/skip-bo/{page}"))
    assert ("Aino" in listed, "Kauko" in listed) == (True, False)
