import pytest

from clubs.models import Club, Member, Role
from games import club_removal
from games.models import ClubSettings, Game
from tests.conftest import signed_in
from tests.doing import by_link, played, text_of
from tests.games.evenings.hosting import Host
from tests.korttikerho.backups.clubs import entries_of, file_of, tables_of

REMOVED = "/clubs/removed/kerho/"


@pytest.fixture
def removed(club, members, organiser):
    played(club, members, [0, 1, 2, 3])
    return organiser.post("/c/kerho/settings/remove/", follow=True)


def test_a_removed_club_is_shut_by_every_way_in_and_comes_back_whole(club, members, organiser, scorer, stranger):
    played(club, members, [0, 1, 2, 3])
    Club.objects.update(is_published=True)
    ways_in = [
        (scorer, "/c/kerho/"),
        (stranger, "/c/kerho/games/"),
        (stranger, f"/calendar/{ClubSettings.of(club).feed_secret}.ics"),
        (by_link(members[0]), "/c/kerho/me/"),
        (Host(organiser).phone(1), "/c/kerho/table/"),
    ]
    before = tables_of(file_of(club))
    assert "Koekerho has been removed" in text_of(organiser.post("/c/kerho/settings/remove/", follow=True))
    assert [client.get(address).status_code for client, address in ways_in] == [404, 302, 404, 404, 403]
    assert organiser.get("/c/kerho/members/").url == REMOVED
    assert "Removed clubs Koekerho" in text_of(organiser.get("/", follow=True))
    assert "Koekerho" not in text_of(scorer.get("/", follow=True))
    organiser.post(REMOVED, {"restore": ""})
    assert [client.get(address).status_code for client, address in ways_in] == [200] * 5
    assert tables_of(file_of(club)) == before


def test_only_its_organisers_reach_a_removed_club(removed, scorer, outsider, stranger):
    for button in ("restore", "download", "delete"):
        answers = [client.post(REMOVED, {button: "", "understood": "on"}) for client in (scorer, outsider, stranger)]
        assert [response.status_code for response in answers] == [404, 404, 302]
    assert Club.objects.get(slug="kerho").is_removed


def test_deleting_says_what_would_go_and_offers_the_file_first(removed, organiser, outsider):
    assert "the only copy of the club’s people (4) and games (1)" in text_of(removed)
    assert "Nothing was deleted" in text_of(organiser.post(REMOVED, {"delete": ""}))
    assert "Helmi" in entries_of(organiser.post(REMOVED, {"download": ""}).content)["clubs.member.jsonl"]
    assert "has been deleted" in text_of(organiser.post(REMOVED, {"delete": "", "understood": "on"}, follow=True))
    assert (Club.objects.get().slug, Member.objects.count(), Game.objects.count()) == ("other", 0, 0)


def test_a_stale_page_does_not_delete_a_club_that_was_brought_back(club, removed, organiser):
    signed_in("deputy", club, Role.Kind.ORGANISER).post(REMOVED, {"restore": ""})
    organiser.post(REMOVED, {"delete": "", "understood": "on"})
    assert (club_removal.delete_removed_club(club), Game.objects.count()) == (False, 1)


def test_a_deletion_cut_short_cannot_be_brought_back_and_is_finished_by_the_next(club, removed, organiser, monkeypatch):
    with monkeypatch.context() as cut_short:
        cut_short.setattr(club_removal, "remove_club", lambda club: None)
        club_removal.delete_removed_club(club)
    assert organiser.post(REMOVED, {"restore": ""}).status_code == 404
    club_removal.delete_removed_club(Club.objects.create(slug="other", is_removed=True))
    assert not Club.objects.exists()
