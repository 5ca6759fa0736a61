"""What a release stored opens whole. Never change its folder: mend the code or add a migration."""

import gzip
import json
import shutil

from django.conf import global_settings

from clubs.models import Club
from korttikerho.backups import erasures
from tests.conftest import signed_in
from tests.korttikerho.running import run
from tests.released.conftest import since_the_second
from tests.released.freeze import PASSWORD, migration_digests
from tests.released.gaps import unfilled
from tests.released.shown import as_shown, verdict_on


def as_far_as(now, then):
    """A later version may tell more."""
    if isinstance(then, dict):
        return {key: as_far_as(now[key], value) for key, value in then.items()}
    return [as_far_as(*pair) for pair in zip(now, then, strict=True)] if isinstance(then, list) else now


def assert_whole(expected, lacking=()):
    club = Club.objects.get(slug="kerho")
    client = signed_in("later", club, "organiser")
    then = {part: value for part, value in expected.items() if part not in ("migrations", "logs", *lacking)}
    assert as_far_as(as_shown(club, client, then), then) == then
    for page in (club.get_absolute_url(), "/c/kerho/records/", "/c/kerho/league/?period=all", *expected["games"]):
        assert client.get(page).status_code == 200


def test_its_migrations_are_as_they_were(expected):
    assert as_far_as(migration_digests(), expected["migrations"]) == expected["migrations"]


def test_its_database_opens(release, expected, command, tmp_path):
    (old := tmp_path / "old").mkdir()
    (old / "korttikerho.sqlite3").write_bytes(gzip.decompress((release / "korttikerho.sqlite3.gz").read_bytes()))
    for key, then in expected["standings"].items():  # from the totals that it stored
        assert as_far_as(json.loads(run(old, "standings", "kerho", "--game", key, "--json").stdout), then) == then
    run(old, "backup", moved := tmp_path / "moved.zip")
    command("restore", moved)
    assert_whole(expected)


def test_its_backup_opens_with_its_passwords(release, expected, command, client, settings):
    command("restore", release / "server.zip")
    assert_whole(expected)
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    assert client.login(username="leader", password=PASSWORD)


def test_its_clubs_file_opens(release, expected, command):
    command("restore", "--club", release / "club.zip")
    assert_whole(expected, lacking=["ways_in"])


def test_its_list_of_erasures_is_read(release, tmp_path):
    shutil.copy(release / "erasures.jsonl", tmp_path)
    assert [len(erasure.subjects) for erasure in erasures.remembered()] == [1]


@since_the_second
def test_its_logs_have_their_verdicts(release, expected):
    now = {file.name: verdict_on(file.read_bytes()) for file in release.glob("*.txt")}
    assert as_far_as(now, expected["logs"]) == expected["logs"]


def test_freezing_names_a_model_with_no_row_and_a_field_with_only_its_default(club):
    gaps = unfilled()
    assert ("games.payment" in gaps, "clubs.club.has_page" in gaps, "clubs.club.name" in gaps) == (True, True, False)
