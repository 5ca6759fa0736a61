from pathlib import Path

import pytest

from clubs.models import JournalEntry
from games.models import Evening
from korttikerho.backups import copies
from tests.doing import enrol, text_of
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP, entries_of

BACKUPS, FOLDER = "/c/kerho/settings/backups/", "/c/kerho/settings/backups/folder/"


@pytest.fixture
def stick(tmp_path):
    (folder := tmp_path / "TIKKU").mkdir()
    return folder


def choose(client, folder, where=AT_THE_LAPTOP):
    return client.post(FOLDER, {"folder": folder}, **where)


def close_an_evening(client, club):
    evening = Evening.objects.create(club=club, date=club.today(), status="open")
    response = client.post(f"{evening.get_absolute_url()}close/", follow=True)
    assert not Evening.objects.filter(status="open").exists()
    return text_of(response)


def test_closing_an_evening_replaces_the_copy_until_she_stops_it(club, organiser, stick):
    choose(organiser, f'"{stick}"')
    enrol(club, "Uusi Tulokas")
    assert f"A copy of the club is saved in {stick}" in close_an_evening(organiser, club)
    (file,) = stick.iterdir()
    assert "Tulokas" in entries_of(file.read_bytes())["clubs.member.jsonl"]
    assert JournalEntry.objects.filter(kind="club-exported").count() == 2
    organiser.post(FOLDER, {"stop": ""}, **AT_THE_LAPTOP)
    file.unlink()
    close_an_evening(organiser, club)
    assert not file.exists()


def test_a_missing_stick_is_told_and_the_evening_closes(club, organiser, stick):
    copies.choose(club, stick / "poissa")
    assert "Is the USB stick plugged in?" in close_an_evening(organiser, club)
    assert list(stick.iterdir()) == []


def test_a_stick_that_takes_no_file_is_told(club, organiser, stick):
    copies.choose(club, stick)
    (stick / "korttikerho-kerho.zip").mkdir()
    assert "full or write-protected" in close_an_evening(organiser, club)
    assert len(list(stick.iterdir())) == 1


@pytest.mark.parametrize(("typed", "cause"), [("", "Choose a place"), ("tikku", "whole path"), ("{}/ei", "not found")])
def test_a_wrong_folder_is_told_and_not_chosen(club, organiser, stick, typed, cause):
    assert cause in text_of(choose(organiser, typed.format(stick)))
    assert copies.folder_of(club) is None


def test_synced_folders_are_offered(organiser, tmp_path, monkeypatch):
    (tmp_path / "OneDrive").mkdir()
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert "Cloud folder: OneDrive" in text_of(organiser.get(FOLDER, **AT_THE_LAPTOP))


def test_only_the_laptop_itself_chooses_and_a_hosted_server_never_copies(club, organiser, stick, settings):
    assert FOLDER in organiser.get(BACKUPS, **AT_THE_LAPTOP).text
    choose(organiser, stick, {**AT_THE_LAPTOP, "REMOTE_ADDR": "192.0.2.7"})
    settings.PUBLIC_URL = "https://kerhot.example.org"
    choose(organiser, stick)
    assert copies.folder_of(club) is None
    assert FOLDER not in organiser.get(BACKUPS, **AT_THE_LAPTOP).text
    copies.choose(club, stick)
    close_an_evening(organiser, club)
    assert list(stick.iterdir()) == []
