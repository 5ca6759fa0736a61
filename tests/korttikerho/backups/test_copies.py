import errno
import os
import pkgutil
from pathlib import Path

import pytest
from django.db import transaction

from clubs.models import JournalEntry
from games.models import Evening
from korttikerho.backups import copies
from tests.doing import enrol, played, text_of
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP, entries_of, file_of, tables_of, with_manifest
from tests.korttikerho.backups.turns import TAKE_BACK, after_a_turn, press, undo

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


def test_the_page_says_how_old_the_copy_is_or_that_there_is_none(club, organiser, stick):
    def page():
        return text_of(organiser.get(BACKUPS, **AT_THE_LAPTOP))

    choose(organiser, stick)
    (file,) = stick.iterdir()
    os.utime(file, (1_756_814_400, 1_756_814_400))
    assert "The file there was saved on 2.9.2025 at 15.00." in page()
    file.write_bytes(file.read_bytes()[:400])
    assert ("is damaged" in page(), "was saved on" in page()) == (True, False)
    assert "is damaged" in text_of(organiser.get(TAKE_BACK, **AT_THE_LAPTOP))
    file.unlink()
    assert "There is no copy there now." in page()
    stick.rmdir()
    assert "Is the USB stick plugged in?" in page()
    assert f'value="{stick}"' in organiser.get(FOLDER, **AT_THE_LAPTOP).text


def test_a_deputys_file_is_never_overwritten_and_is_offered_instead(club, people, organiser, stick):
    choose(organiser, stick)
    file = stick / "korttikerho-kerho.zip"
    file.write_bytes(
        deputys := after_a_turn(organiser, lambda: played(club, people, [0, 1, 2, 3], "2025-10-07"), False)
    )
    assert "has work that this computer lacks" in close_an_evening(organiser, club)
    assert choose(organiser, stick).url == TAKE_BACK
    assert (file.read_bytes(), "Bring it in" in text_of(organiser.get(TAKE_BACK, **AT_THE_LAPTOP))) == (deputys, True)
    told = text_of(press(organiser, stick=""))
    assert ("New or changed games: 1." in told, "A copy of the club is saved" in told) == (True, True)
    assert (tables_of(file.read_bytes()), list(stick.iterdir())) == (tables_of(file_of(club)), [file])


def test_a_file_from_before_a_restore_is_not_overwritten_either(club, organiser, stick):
    with transaction.atomic():
        choose(organiser, stick)
        transaction.set_rollback(True)
    assert "has work that this computer lacks" in close_an_evening(organiser, club)


def test_the_first_releases_own_copy_is_replaced(club, organiser, stick):
    (stick / "korttikerho-kerho.zip").write_bytes(file_of(club))
    JournalEntry.objects.create(club=club, kind="club-exported")
    assert "A copy of the club is saved" in text_of(choose(organiser, stick, {**AT_THE_LAPTOP, "follow": True}))


@pytest.mark.parametrize("cause", ["another club’s file", "from a newer Korttikerho"])
def test_a_file_that_cannot_be_brought_in_stays_until_she_sets_it_aside(club, organiser, outsider, stick, cause):
    other = file_of(outsider.user.roles.get().club) if "club" in cause else with_manifest(file_of(club), version=2)
    (stick / "korttikerho-kerho.zip").write_bytes(other)
    copies.choose(club, stick)
    assert cause in close_an_evening(organiser, club)
    assert "kept as korttikerho-kerho (1).zip" in text_of(press(organiser, aside=""))
    assert ((stick / "korttikerho-kerho (1).zip").read_bytes(), len(list(stick.iterdir()))) == (other, 2)


def test_a_damaged_file_is_set_aside_unasked(club, organiser, stick):
    (stick / "korttikerho-kerho.zip").write_bytes(b"PK")
    copies.choose(club, stick)
    assert "was damaged, and is kept as korttikerho-kerho (1).zip" in close_an_evening(organiser, club)


@pytest.mark.parametrize(
    ("failing", "code", "times", "told"),
    [
        ("pathlib.Path.replace", errno.EACCES, 3, "A copy of the club is saved"),
        ("pathlib.Path.replace", errno.EACCES, 99, "open in another program"),
        ("pathlib.Path.read_bytes", errno.EACCES, 99, "open in another program"),
        ("pathlib.Path.read_bytes", errno.EIO, 1, "could not be used (Input/output error)"),
        ("os.open", errno.EROFS, 1, "is write-protected"),
        ("os.open", errno.EACCES, 1, "is write-protected"),
        ("os.fsync", errno.ENOSPC, 1, "is full"),
    ],
)
def test_a_failing_stick_is_told_by_its_cause_and_keeps_its_copy(
    club, organiser, stick, monkeypatch, failing, code, times, told
):
    """Python reports Windows' sharing violation as `EACCES`."""
    choose(organiser, stick, {**AT_THE_LAPTOP, "follow": True})
    (file,), real, failures = stick.iterdir(), pkgutil.resolve_name(failing), iter(range(times))
    before = file.read_bytes()

    def stand_in(target, *rest):
        if (isinstance(target, int) or str(stick) in str(target)) and next(failures, None) is not None:
            raise OSError(code, os.strerror(code))
        return real(target, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(failing, stand_in)
        patch.setattr("korttikerho.saving.sleep", lambda seconds: None)
        assert told in close_an_evening(organiser, club)
    is_saved = "saved" in told
    assert (list(stick.iterdir()), file.read_bytes() != before) == ([file], is_saved)
    assert JournalEntry.objects.count() == 1 + is_saved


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


def test_a_deputys_work_can_be_brought_in_from_the_stick_again_after_an_undo(club, people, organiser, stick):
    choose(organiser, stick)
    deputys = after_a_turn(organiser, lambda: played(club, people, [0, 1, 2, 3], "2025-10-07"), False)
    (stick / "korttikerho-kerho.zip").write_bytes(deputys)
    assert "has work that this computer lacks" in text_of(organiser.get(BACKUPS, **AT_THE_LAPTOP))
    press(organiser, stick="")
    undo(organiser)
    played(club, people, [0, 1, 2, 3], "2025-10-14")
    told = text_of(press(organiser, stick=""))
    assert ("changed games: 1." in told, "A copy of the club is saved" in told) == (True, True)
    assert [evening.date.day for evening in Evening.objects.filter(date__month=10)] == [7, 14]
