"""What a minimum of games counts, and how far a bonus or penalty goes."""

from uuid import uuid4

import pytest

from tests.doing import played, set_league, standings, text_of

DAYS = ["2025-09-02", "2025-09-09", "2025-09-16", "2025-09-23"]


@pytest.mark.parametrize("limits", [{"best_evenings": 2}, {"first_games": 1}, {"best_evenings": 2, "first_games": 1}])
def test_every_game_played_counts_towards_the_minimum(club, members, organiser, limits):
    for day in DAYS * 2:
        played(club, members[:2], [0, 1], day)
    for day in DAYS:
        played(club, members[2:], [0, 1], day)
    set_league(club, "skip-bo", min_games=5, **limits)
    assert [row[:2] for row in standings(club, "skip-bo")] == [(1, "Aino"), (2, "Eino")]
    page = text_of(organiser.get("/c/kerho/league/skip-bo/"))
    assert "Every game played counts towards the minimum of 5" in page


def test_dropped_evenings_count_towards_the_usual_minimum_too(club, members):
    for day in DAYS[:2] * 5:
        played(club, members[:2], [0, 5], day, "ristiseiska")
    for day in DAYS * 2:
        played(club, members[2:], [0, 9], day, "ristiseiska")
    set_league(club, "ristiseiska", best_evenings=2)
    assert [row[1] for row in standings(club, "ristiseiska")] == ["Aino", "Helmi", "Eino", "Toivo"]


def adjust(client, game, member, kind, total, amount):
    entry = {"member": member.public_id, "kind": kind, "total": total, "amount": amount, "reason": "Kahvit"}
    return text_of(
        client.post(f"/c/kerho/league/{game}/bonuses/", {**entry, "token": uuid4(), "date": "3.9.2025"}, follow=True)
    )


def test_a_bonus_takes_penalty_points_down_to_nought_and_the_rest_waits(club, members, organiser):
    played(club, members[:2], [0, 9], game_key="ristiseiska")
    assert "cannot go past 0" in adjust(organiser, "ristiseiska", members[1], "bonus", "points", 40)
    assert [row[:3] for row in standings(club, "ristiseiska")] == [(1, "Aino", "0,0"), (2, "Eino", "0,0")]
    assert "cannot go past 0" in text_of(organiser.get(f"/c/kerho/league/ristiseiska/players/{members[1].public_id}/"))
    played(club, members[:2], [0, 41], game_key="ristiseiska")
    assert standings(club, "ristiseiska")[1][:3] == (2, "Eino", "5,0")


def test_a_bonus_alone_does_not_top_a_table_of_fewest_penalties(club, members, organiser):
    played(club, members[:2], [0, 9], game_key="ristiseiska")
    set_league(club, "ristiseiska", ranking=["points"], min_games=0)
    adjust(organiser, "ristiseiska", members[2], "bonus", "points", 40)
    assert [row[1:3] for row in standings(club, "ristiseiska")] == [("Aino", "0"), ("Eino", "9"), ("Helmi", "–")]


def test_wins_stay_at_nought_or_more_and_a_win_rate_within_all_games(club, members, organiser):
    played(club, members[:2], [0, 1])
    set_league(club, "skip-bo", ranking=["wins", "win-rate", "points"])
    adjust(organiser, "skip-bo", members[0], "bonus", "wins", 2)
    adjust(organiser, "skip-bo", members[1], "penalty", "wins", 2)
    assert "Esimerkki, points:" not in adjust(organiser, "skip-bo", members[0], "penalty", "points", 50)
    assert standings(club, "skip-bo") == [
        (1, "Aino", "3", "100\xa0%", "-20", "1"),
        (2, "Eino", "0", "0\xa0%", "0", "1"),
    ]
