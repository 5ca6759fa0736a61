import io
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clubs import invitations
from clubs.models import Club, Invitation, JournalEntry, MemberLink, User
from games.models import ClubSettings, Result, TableCard
from tests.doing import standings, text_of
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP, SPOILED, entries_of, file_of, tables_of, with_value

PASSWORD = "seitsemän ristiä"


def continue_from(client, content, username="sijainen", link=None):
    answers = {"username": username, "password": PASSWORD, "password_again": PASSWORD}
    file = SimpleUploadedFile("kerho.zip", content)
    return client.post(f"{link or invitations.new_link()}file/", {**answers, "file": file}, follow=True)


@pytest.fixture
def moved(club, people):
    """The club's file, on a server that no longer has the club or its leader."""
    content = file_of(club)
    club.delete()
    User.objects.filter(username="leader").delete()
    return content


def test_the_download_has_one_club_and_no_way_in_and_is_entered_in_the_journal(club, people, organiser, outsider):
    organiser.user.set_password(PASSWORD)
    organiser.user.save()
    organiser.force_login(organiser.user)
    response = organiser.post("/c/kerho/settings/backups/", {"download": ""})
    assert f"korttikerho-kerho-{club.calendar_date()}.zip" in response["Content-Disposition"]
    text = "".join(entries_of(response.content).values())
    assert all(secret in text for secret in ("aino@example.org", '"leader"', str(people[0].public_id)))
    secrets = [organiser.user.password, "Toisaalta", "Toinen kerho", "outsider"]
    for model, field in (
        (MemberLink, "secret"),
        (TableCard, "secret"),
        (TableCard, "code"),
        (ClubSettings, "feed_secret"),
        (Invitation, "secret_hash"),
    ):
        secrets += model.objects.values_list(field, flat=True)
    assert [secret for secret in secrets if secret in text] == []
    entry = JournalEntry.objects.latest("pk")
    assert (entry.kind, entry.people, entry.author) == ("club-exported", 4, organiser.user)


def test_a_deputy_continues_with_every_row_and_the_same_table(club, people, stranger):
    content, table, address = file_of(club), standings(club, "skip-bo"), people[0].get_absolute_url()
    club.delete()
    User.objects.filter(username="leader").delete()
    link = invitations.new_link()
    assert f"{link}file/" in stranger.get(link).text
    assert "The club is here" in text_of(continue_from(stranger, content, link=link))
    arrived = Club.objects.get(slug="kerho")
    assert tables_of(file_of(arrived)) == tables_of(content)
    assert standings(arrived, "skip-bo") == table
    assert "Aino" in text_of(stranger.get(address))
    assert [(role.user.username, role.user.is_owner) for role in arrived.roles.all()] == [("sijainen", True)]
    assert stranger.get(f"{link}file/").status_code == 404


@pytest.mark.parametrize(
    ("author", "shown"), [("leader", "leader"), ("sijainen", "sijainen (2)"), ("demo", "demo (2)")]
)
def test_an_author_keeps_a_name_but_is_nobodys_account(moved, stranger, author, shown):
    continue_from(stranger, with_value(moved, "clubs.user", "username", author))
    user = Result.objects.exclude(author=None).get(game__evening__club__slug="kerho").author
    assert (user.username, user.has_usable_password(), user.roles.count()) == (shown, False, 0)


@pytest.mark.parametrize("folder", ["korttikerho-kerho/", "Lataukset\\kerho\\"])
def test_a_file_that_safari_unzipped_opens_when_its_folder_is_zipped_again(moved, stranger, folder):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("__MACOSX/._manifest.json", b"\0\5\26\7")
        for name, text in entries_of(moved).items():
            archive.writestr(folder + name, text)
    continue_from(stranger, file.getvalue())
    assert tables_of(file_of(Club.objects.get(slug="kerho"))) == tables_of(moved)


def test_a_taken_address_is_numbered(moved, stranger):
    Club.objects.create(slug="kerho", name="Kolmas kerho")
    continue_from(stranger, moved)
    assert Club.objects.get(name="Koekerho").slug == "kerho-2"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        *SPOILED.values(),
        (lambda content: file_of(), "a backup of a whole server"),
        (lambda content: file_of(Club.objects.get()), "already on this server"),
        (lambda content: content + bytes(19_000_000), "over 19 MB"),
        (lambda content: with_value(content, "clubs.club", "time_zone", "Ei/Mikään"), "time_zone"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_changed(moved, stranger, spoil, cause):
    before, link = tables_of(file_of()), invitations.new_link()
    response = continue_from(stranger, spoil(moved), link=link)
    assert cause in text_of(response)
    assert 'value="sijainen"' in response.text
    assert tables_of(file_of()) == before
    assert stranger.get(link).status_code == 200


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused(moved, stranger, monkeypatch):
    monkeypatch.setattr("korttikerho.welcome.LARGEST_UNPACKED", 1000)
    assert "Unpacked, the file is over" in text_of(continue_from(stranger, moved))


def test_only_the_link_that_claims_the_server_takes_a_file(moved, stranger):
    for link in (invitations.new_link(Club.objects.get()), "/welcome/guess/"):
        assert continue_from(stranger, moved, link=link).status_code == 404


def test_the_command_adds_a_club_and_leaves_the_others(moved, command, tmp_path):
    (file := tmp_path / "kerho.zip").write_bytes(moved)
    assert "Brought in the club Koekerho" in command("restore", "--club", file)
    assert sorted(Club.objects.values_list("slug", "roles__kind")) == [("kerho", None), ("other", "organiser")]


def test_only_the_servers_owner_adds_a_club_from_a_file_later_and_a_laptop_then_asks_for_the_stick(moved, outsider):
    def add():
        return outsider.post("/clubs/file/", {"file": SimpleUploadedFile("kerho.zip", moved)}, **AT_THE_LAPTOP)

    assert add().status_code == 403
    User.objects.update(is_owner=True)
    assert add().url == "/c/kerho/settings/backups/folder/"
    assert Club.objects.get(slug="kerho").roles.get().user == outsider.user
    assert add().url.startswith("/c/kerho/settings/backups/take-back/?copy=")
