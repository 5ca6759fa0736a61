import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from clubs.models import Club, Member, User
from clubs.privacy.erasing import erase
from games.models import ClubSettings, Game, Result, TableCard
from korttikerho.backups import kept
from tests.doing import enrol, played, text_of
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP, SPOILED, file_of, tables_of


def take_back(client, content, where=AT_THE_LAPTOP, **answers):
    data = {"file": SimpleUploadedFile("kerho.zip", content), **answers}
    return text_of(client.post("/c/kerho/settings/backups/take-back/", data, follow=True, **where))


def ways_in():
    club = Club.objects.get(slug="kerho")
    cards = TableCard.objects.filter(club=club).values_list("number", "code", "secret")
    return list(club.roles.values_list("user", "kind")), list(cards), ClubSettings.of(club).feed_secret


@pytest.fixture
def deputys(club, people):
    """The club's file after an evening that this computer knows nothing of."""
    with transaction.atomic():
        played(club, [Member.add(club, "Uusi Tulokas"), people[0]], [0, 4], "2025-10-07")
        content = file_of(club)
        transaction.set_rollback(True)
    return content


def test_the_file_replaces_the_club_and_its_logins_cards_and_authors_stay(deputys, organiser, outsider):
    other = outsider.user.roles.get().club
    before = ways_in(), tables_of(file_of(other)), User.objects.count()
    assert "The club is back" in take_back(organiser, deputys)
    assert tables_of(file_of(Club.objects.get(slug="kerho"))) == tables_of(deputys)
    assert (ways_in(), tables_of(file_of(other)), User.objects.count()) == before
    assert Result.objects.filter(author=organiser.user).count() == 1
    assert len(list(kept.folder().glob("*before-restore*"))) == 1


def test_games_that_only_this_computer_has_go_only_on_a_second_asking(club, people, deputys, organiser):
    own = played(club, people[:2], [0, 7], "2025-10-14")
    before = tables_of(file_of())
    page = take_back(organiser, deputys)
    assert ("has a game that the file lacks" in page, "Replace anyway" in page) == (True, True)
    assert (tables_of(file_of()), list(kept.folder().glob("*"))) == (before, [])
    assert "The club is back" in take_back(organiser, deputys, anyway="on")
    assert not Game.objects.filter(public_id=own.public_id).exists()


def test_someone_erased_here_meanwhile_does_not_come_back(club, people, organiser):
    gone = enrol(club, "Zelmiira Xylander")
    content = file_of(club)
    erase(gone, organiser.user)
    assert "The club is back" in take_back(organiser, content)
    assert not Member.objects.filter(family_name="Xylander").exists()


def test_a_damaged_file_another_clubs_or_another_computer_changes_nothing(deputys, organiser, outsider):
    other = outsider.user.roles.get().club
    others = file_of(other)
    other.delete()
    before = tables_of(file_of())
    assert "another club’s file" in take_back(organiser, others)
    assert "damaged" in take_back(organiser, SPOILED["a seat twice"][0](deputys))
    assert "only at the laptop" in take_back(organiser, deputys, where={})
    assert tables_of(file_of()) == before
