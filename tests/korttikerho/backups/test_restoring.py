import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.core.management import CommandError
from django.db import connection

from clubs.models import Club, Invitation, JournalEntry, Member, User
from clubs.privacy.erasing import erase
from korttikerho.backups import kept, writing
from tests.conftest import signed_in
from tests.doing import enrol, played
from tests.korttikerho.backups.clubs import SPOILED, entries_of, file_of, tables_of
from tests.korttikerho.running import run


@pytest.fixture
def saved(people, command, tmp_path):
    command("backup", file := tmp_path / "backup.zip")
    return file


def is_anywhere(text):
    return text in "".join(entries_of(file_of()).values())


def erasures():
    return list(JournalEntry.objects.filter(kind="person-erased").values_list("subjects", "author__username"))


def test_restoring_brings_back_everything_and_keeps_what_it_replaces(club, organiser, saved, command):
    Member.add(club, "Uusi Tulokas")
    told = command("restore", saved)
    assert tables_of(file_of()) == tables_of(saved.read_bytes())
    assert not Invitation.objects.exists()
    assert organiser.get("/c/kerho/members/").url.startswith("/sign-in/")
    command("restore", re.search(r"kept in (.+)\.$", told.strip())[1])
    assert is_anywhere("Tulokas")


@pytest.mark.parametrize(
    ("spoil", "cause"), [*SPOILED.values(), (lambda content: file_of(Club.objects.first()), "one club’s file")]
)
def test_a_bad_file_is_refused_with_nothing_changed(club, saved, command, spoil, cause):
    saved.write_bytes(spoil(saved.read_bytes()))
    Member.add(club, "Uusi Tulokas")
    before = tables_of(file_of())
    with pytest.raises(CommandError, match=re.escape(cause)):
        command("restore", saved)
    assert tables_of(file_of()) == before
    assert list(kept.folder().glob("*")) == []


@pytest.mark.parametrize(
    ("name", "file", "cause"),
    [("backup", "none/a.zip", "Could not save"), ("backup", ".", "not a file"), ("restore", "a.zip", "Could not open")],
)
def test_a_wrong_path_is_told(command, tmp_path, name, file, cause):
    with pytest.raises(CommandError, match=cause):
        command(name, tmp_path / file)


@pytest.mark.django_db(transaction=True)
def test_an_erased_person_stays_erased_through_any_restores(club, people, organiser, command, tmp_path, empty_data):
    gone = enrol(club, "Zelmiira Xylander", notes="Salakuja")
    played(club, [gone, people[0]], [0, 4])
    role = signed_in("zelmiira", club, "scorer").user.roles.get()
    command("backup", saved := tmp_path / "backup.zip")
    erase(gone, organiser.user, [role])
    run(empty_data, "backup", empty := tmp_path / "empty.zip")
    for first in (saved, empty):  # the second takes the journal with it
        command("restore", first)
        assert "now again: 1." in command("restore", saved)
        assert [secret for secret in ("Zelmiira", "zelmiira", "Xylander", "Salakuja") if is_anywhere(secret)] == []
        assert erasures() == [([str(gone.public_id)], "leader")]
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        assert not any(b"Xylander" in path.read_bytes() for path in database.parent.glob(f"{database.name}*"))


def test_an_erasure_reaches_both_of_two_entries_merged_since_and_needs_only_the_journal(
    club, organiser, command, data, tmp_path
):
    one, other = enrol(club, "Zelmiira Xylander"), enrol(club, "Zelppu Xylander")
    command("backup", saved := tmp_path / "backup.zip")
    organiser.post(f"{one.get_absolute_url()}merge/{other.public_id}/")
    erase(Member.objects.get(), None)
    (data / "erasures.jsonl").write_text('{"club": "cut sh')
    assert "now again: 2." in command("restore", saved)
    assert not is_anywhere("Xylander")


@pytest.mark.django_db(transaction=True)
def test_a_backup_is_of_one_moment_and_holds_up_no_writer(club, people, monkeypatch):
    before, write_table = tables_of(file_of()), writing._write_table

    def play_a_game():
        played(club, [Member.add(club, "Uusi Tulokas"), people[0]], [0, 4])
        connection.close()

    def write_and_let_another_in(*arguments):
        written = write_table(*arguments)
        with ThreadPoolExecutor(1) as other:
            other.submit(play_a_game).result()
        return written

    monkeypatch.setattr(writing, "_write_table", write_and_let_another_in)
    assert tables_of(file_of()) == before


def test_a_backup_goes_to_a_new_sqlite_server_and_back_with_its_logins(organiser, people, command, tmp_path):
    organiser.user.set_password("seitsemän ristiä")
    organiser.user.save()
    command("backup", there := tmp_path / "there.zip")
    assert run(tmp_path / "new", "restore", there).returncode == 0
    run(tmp_path / "new", "backup", back := tmp_path / "back.zip")
    command("restore", back)
    assert tables_of(file_of()) == tables_of(there.read_bytes())
    assert User.objects.get(username="leader").check_password("seitsemän ristiä")
