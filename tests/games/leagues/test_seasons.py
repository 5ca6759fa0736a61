import pytest

from clubs.models import Member
from games.models import Finish, Season
from tests.doing import change, played, set_league, standings, text_of

AUTUMN = "2025-08-01..2025-12-31"
TOLD = "would change the champion"


def post(client, page, **data):
    return client.post(f"/c/kerho/league/skip-bo/{page}/?period={AUTUMN}", data, follow=True)


def champions():
    return [own.member.given_name for own in Finish.objects.filter(is_champion=True)]


@pytest.fixture
def game(club, members, organiser):
    game = played(club, members[:3], [0, 1, 2])
    assert "Champion: Aino Esimerkki" in text_of(post(organiser, "close"))
    return game


def test_a_closed_season_keeps_its_settings_and_dates(club, game, organiser):
    before = standings(club, "skip-bo", AUTUMN)
    post(organiser, "close")
    set_league(club, "skip-bo", ranking=["games"], term="year")
    assert (standings(club, "skip-bo", AUTUMN), Season.objects.count()) == (before, 1)
    assert "Skip-Bo: Autumn 2025" in text_of(organiser.get("/c/kerho/league/"))
    assert "Aino Esimerkki Autumn 2025" in text_of(organiser.get("/c/kerho/records/"))
    post(organiser, "reopen")
    assert ([row[0] for row in standings(club, "skip-bo", AUTUMN)], champions()) == ([1, 1, 1], [])


def test_a_correction_that_leaves_the_leader_alone_asks_nothing(game, organiser):
    change(organiser, game, "result/", [0, 2, 1], reason="Väärin")
    assert TOLD not in text_of(organiser.get("/c/kerho/"))


@pytest.mark.parametrize(("answer", "champion"), [({"crown": ""}, "Eino"), ({}, "Aino")])
def test_the_organiser_is_told_and_decides(game, members, organiser, scorer, answer, champion):
    assert TOLD not in text_of(organiser.get("/c/kerho/"))
    assert "now has another leader" in text_of(change(organiser, game, "result/", [1, 0, 2], reason="Väärin"))
    assert (TOLD in text_of(organiser.get("/c/kerho/")), champions()) == (True, ["Aino"])
    assert "Keep the champion" not in text_of(scorer.get("/c/kerho/league/"))
    assert "nothing was decided" in text_of(post(organiser, "decide", leader=members[2].public_id, **answer))
    page = text_of(post(organiser, "decide", leader=members[1].public_id, **answer))
    assert (TOLD in text_of(organiser.get("/c/kerho/")), champions()) == (False, [champion])
    assert ("let the championship stand" in page) == (champion == "Aino")
    assert f"Final results. Champion: {champion}" in text_of(organiser.get("/c/kerho/league/skip-bo/share/"))
    change(organiser, game, "result/", [1, 2, 0], reason="Taas väärin")
    assert TOLD in text_of(organiser.get("/c/kerho/"))


def test_a_guest_who_joins_later_takes_no_past_championship(club, members, organiser):
    guest = Member.add(club, "Vieras", Member.Status.GUEST)
    played(club, [guest, members[0]], [0, 1])
    set_league(club, "skip-bo", counts_guests=False)
    post(organiser, "close")
    guest.status = Member.Status.MEMBER
    guest.save()
    assert [[row[1] for row in standings(club, "skip-bo", own)] for own in (AUTUMN, "all")] == [
        ["Aino"],
        ["Vieras", "Aino"],
    ]


def test_only_a_season_with_a_leader_can_be_closed(organiser):
    assert "no champion" in text_of(post(organiser, "close"))
    assert organiser.post("/c/kerho/league/skip-bo/close/?period=all").status_code == 404
    assert not Season.objects.exists()
