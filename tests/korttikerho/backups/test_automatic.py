import errno
import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_started
from django.utils import timezone

from clubs import invitations
from clubs.models import Club, Invitation, Member, MemberImport, User
from korttikerho.backups import automatic, kept
from tests.games.evenings.hosting import Host
from tests.korttikerho.backups.clubs import entries_of
from tests.korttikerho.running import run

START = timezone.now().replace(hour=9) + timedelta(days=1)


@pytest.fixture
def use(transactional_db, monkeypatch):
    monkeypatch.setattr(automatic.daily, "_hour", None)
    monkeypatch.setattr(automatic.daily, "_has_an_evening_ended", False)

    def request_after(**time):
        monkeypatch.setattr(timezone, "now", lambda: START + timedelta(**time))
        request_started.send(WSGIHandler, environ={})
        automatic.daily.worker.join()
        return sorted(path.name[:10] for path in kept.folder().glob("*"))

    return request_after


def day(number):
    return str((START + timedelta(days=number)).date())


def test_each_day_of_use_has_one_backup_for_thirty_days(use, club):
    assert use(days=0) == use(hours=2) == [day(0)]
    (kept.folder() / "2001-01-01-my-own.zip").touch()
    use(days=10), use(days=20)
    assert use(days=29) == ["2001-01-01", day(0), day(10), day(20), day(29)]
    assert use(days=30) == ["2001-01-01", day(10), day(20), day(29), day(30)]


@pytest.mark.parametrize(("address", "backups"), [("", 2), ("https://example.org", 1)])
def test_a_laptop_is_backed_up_again_once_its_evening_is_closed(use, members, organiser, settings, address, backups):
    settings.PUBLIC_URL = address
    use(days=0)
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    host.slips(1, [0, 1, 2, 3])
    host.post("close/")
    assert use(seconds=1) == use(hours=2) == [day(0)] * backups
    assert len(entries_of(kept.newest_first()[0].read_bytes())["games.game.jsonl"].splitlines()) == backups - 1


def test_after_a_break_old_ones_go_only_as_whole_new_ones_are_made(use, club, command, tmp_path):
    for days in range(4):
        use(days=days)
    kept.newest_first()[0].write_bytes(b"PK cut short")
    assert use(days=48) == [day(1), day(2), day(3), day(48)]
    command("restore", kept.newest_first()[-1])
    assert len(kept.newest_first()) == 5
    assert use(days=49) == [day(48), day(48), day(49)]


def test_no_backup_of_other_data_pushes_out_those_of_a_lost_database(use, club, organiser):
    User.objects.update(is_owner=True)
    use(days=0)
    club.delete()
    User.objects.all().delete()
    assert use(days=45) == [day(0)]
    User.objects.create(username="leader", is_owner=True)
    Club.objects.create(slug="kerho", name="Koekerho")
    assert [use(days=days) for days in range(46, 50)][-1] == [day(0), *map(day, range(46, 50))]


def test_a_removed_club_leaves_the_backups_too(use, club, organiser):
    User.objects.update(is_owner=True)
    use(days=0)
    club.delete()
    assert [use(days=days) for days in range(30, 33)][-1] == [day(30), day(31), day(32)]


def test_sessions_and_invitations_go_once_they_have_expired(use, club, organiser):
    invitations.new_link(club)
    left = [(use(days=days) and Session.objects.count(), Invitation.objects.count()) for days in (0, 31, 366)]
    assert left == [(1, 1), (1, 0), (0, 0)]


def test_what_an_import_replaced_goes_once_it_cannot_be_undone(use, club):
    MemberImport.objects.create(club=club)
    assert [use(days=days) and MemberImport.objects.count() for days in (0, 31)] == [1, 0]


def test_an_empty_server_makes_none_until_it_has_a_club(use):
    assert use() == []
    Club.objects.create(slug="kerho", name="Koekerho")
    assert use() == [day(0)]


def test_a_full_disk_fails_no_request_and_leaves_no_half_and_is_tried_again(use, club, monkeypatch, caplog):
    def fill_the_disk(file, **options):
        file.write(b"PK")
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(kept, "write", fill_the_disk)
        assert use(hours=0) == []
    assert "could not be written" in caplog.text
    assert use(hours=1) == [day(0)]


@pytest.fixture
def old_server(tmp_path):
    """With one member, as the first migration had them."""
    run(folder := tmp_path / "old", "migrate", "clubs", "0001")
    with closing(sqlite3.connect(folder / "korttikerho.sqlite3")) as database, database:
        for table, row in {
            "clubs_club": {"slug": "vanha", "name": "Vanha kerho", "time_zone": "Europe/Helsinki"},
            "clubs_member": {"club_id": 1, "given_name": "Äijä", "family_name": "Esimerkki", "status": "guest"},
        }.items():
            columns = database.execute(f"SELECT name, type FROM pragma_table_info('{table}') WHERE \"notnull\"")
            blanks = {name: "" if "char" in kind or kind == "TEXT" else 0 for name, kind in columns}
            values = blanks | row | {"id": 1, "public_id": uuid4().hex}
            marks = ", ".join("?" * len(values))
            database.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})", [*values.values()])
    return folder


def test_a_migration_is_preceded_by_a_backup_of_the_old_schema_which_opens_in_the_new(old_server, command):
    (blocker := old_server / "backups").touch()
    refused = run(old_server, "migrate")
    assert (refused.returncode, "was not updated" in refused.stderr) == (1, True)
    blocker.unlink()
    for _again in range(2):
        run(old_server, "create_club", "uusi", "Uusi kerho")
    (file,) = blocker.iterdir()
    assert json.loads(entries_of(file.read_bytes())["manifest.json"])["schema"] == {"clubs": "0001_initial"}
    command("restore", file)
    assert Member.objects.values_list("search_text", "is_guest").get() == ("äijä esimerkki", True)
