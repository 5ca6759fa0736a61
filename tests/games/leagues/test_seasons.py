import pytest

from clubs.models import Member
from games.models import Adjustment, Finish, League, ResultImport, Season
from tests.doing import change, played, set_league, standings, text_of

AUTUMN = "2025-08-01..2025-12-31"
TOLD = "would change the champion"


def post(client, page, **data):
    return client.post(f"/c/kerho/league/skip-bo/{page}/?period={AUTUMN}", data, follow=True)


def champions():
    return [finish.member.given_name for finish in Finish.objects.filter(is_champion=True)]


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
    assert [[row[1] for row in standings(club, "skip-bo", period)] for period in (AUTUMN, "all")] == [
        ["Aino"],
        ["Vieras", "Aino"],
    ]


def test_only_a_season_with_a_leader_can_be_closed(organiser):
    assert "no champion" in text_of(post(organiser, "close"))
    assert organiser.post("/c/kerho/league/skip-bo/close/?period=all").status_code == 404
    assert not Season.objects.exists()


def titled(client, member):
    """Whether the records, the player's page and the text to share each name a champion."""
    pages = {
        "records/": f"{member} Autumn 2025",
        f"players/{member.public_id}/": "Championships",
        f"league/skip-bo/share/?period={AUTUMN}": "Champion",
    }
    return {words in text_of(client.get(f"/c/kerho/{page}")) for page, words in pages.items()}


def test_a_title_lapses_with_the_champions_last_game_and_returns_with_it(game, members, organiser):
    assert titled(organiser, members[0]) == {True}
    change(organiser, game, "void/", reason="Ei pelattu")
    assert (titled(organiser, members[0]), TOLD in text_of(organiser.get("/c/kerho/"))) == ({False}, True)
    page = text_of(organiser.get(f"/c/kerho/league/skip-bo/?period={AUTUMN}"))
    assert ("has no champion" in page, "Keep the champion" in page, "Give the title" in page) == (True, False, False)
    change(organiser, game, "restore/")
    assert (titled(organiser, members[0]), TOLD in text_of(organiser.get("/c/kerho/"))) == ({True}, False)


def test_a_title_that_was_left_to_stand_is_asked_about_again_when_it_lapses(club, game, members, organiser):
    played(club, members[1:3], [0, 9])
    post(organiser, "decide", leader=members[1].public_id)
    change(organiser, game, "void/", reason="Ei pelattu")
    assert TOLD in text_of(organiser.get("/c/kerho/"))
    post(organiser, "decide", leader=members[1].public_id, crown="")
    assert (TOLD in text_of(organiser.get("/c/kerho/")), champions()) == (False, ["Eino"])


def test_undoing_the_import_of_a_whole_season_opens_it_again(club, organiser, command, tmp_path):
    (file := tmp_path / "old.csv").write_text("Date;Player;Cards left\n2.9.2025;Ville Vieras;0\n2.9.2025;Kaisa Outo;5")
    command("import_results", "kerho", file, "--game", "skip-bo")
    assert "Champion: Ville Vieras" in text_of(post(organiser, "close"))
    page = text_of(organiser.post(f"/c/kerho/import/{ResultImport.objects.get().public_id}/undo/", follow=True))
    assert "Skip-Bo: Autumn 2025 has no games left" in page
    assert (Season.objects.count(), club.members.count()) == (0, 0)


def test_a_mended_opening_balance_that_changes_the_leader_is_told(game, members, organiser):
    Adjustment.objects.create(
        league=League.objects.get(), member=members[1], date="2025-08-01", is_opening=True, games=3, wins=0
    )
    assert TOLD not in text_of(organiser.get("/c/kerho/"))
    Adjustment.objects.update(wins=3)
    assert TOLD in text_of(organiser.get("/c/kerho/"))
