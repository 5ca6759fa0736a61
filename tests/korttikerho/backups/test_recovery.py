from datetime import timedelta

import pytest
from django.utils import timezone

from clubs import invitations
from clubs.models import Club, User
from clubs.privacy.erasing import erase
from korttikerho.backups import kept
from tests.doing import enrol, text_of
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP
from tests.korttikerho.running import run


@pytest.fixture
def lost(club, members, organiser, monkeypatch):
    """A backup from before the summer, a damaged later one, an erasure since, and then no database."""
    User.objects.update(is_owner=True)
    gone, now = enrol(club, "Zelmiira Xylander"), timezone.now()
    for days in (46, 45):
        with monkeypatch.context() as patch:
            patch.setattr(timezone, "now", lambda days=days: now - timedelta(days=days))
            newest = kept.keep(kept.DAILY)
    newest.write_bytes(newest.read_bytes()[:-200])
    erase(gone, None)
    club.delete()
    User.objects.all().delete()


def test_a_command_on_a_missing_database_deletes_no_backup(lost, data):
    assert run(data, "demo", "--help").returncode == run(data, "backup", data / "own.zip").returncode == 0
    assert len(kept.newest_first()) == 2


def test_the_first_link_offers_the_newest_whole_backup_and_restoring_erases_again(lost, stranger):
    link = invitations.new_link()
    assert "Koekerho Korttikerho has no club now" in text_of(stranger.get(link))
    assert "is restored" in text_of(stranger.post("/recover/", {"link": link.split("/")[2]}, follow=True))
    assert sorted(Club.objects.get().members.values_list("given_name", flat=True)) == ["Aino", "Eino", "Helmi", "Toivo"]


def test_a_bookmark_at_the_laptop_leads_to_the_offer_and_a_second_press_undoes_nothing(lost, stranger):
    assert "A backup was found" in text_of(stranger.get("/c/kerho/", follow=True, **AT_THE_LAPTOP))
    stranger.post("/recover/", **AT_THE_LAPTOP)
    enrol(Club.objects.get(), "Uusi Tulokas")
    assert stranger.post("/recover/", **AT_THE_LAPTOP).url == "/sign-in/"
    assert Club.objects.get().members.count() == 5


def test_nobody_else_sees_or_restores_it(lost, stranger):
    for answer in (stranger.get("/recover/", follow=True), stranger.post("/recover/", {"link": "guess"}, follow=True)):
        assert "Koekerho" not in answer.text
    assert not Club.objects.exists()
