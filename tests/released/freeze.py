"""`python -m tests.released.freeze NAME` keeps what this version stores, for later versions to open."""

import gzip
import hashlib
import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import django
from django.conf import settings
from django.core.management import call_command
from django.test.utils import setup_test_environment

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PASSWORD = "keksitty salasana"
SECRET_KEY = "keksitty avain"  # which signed what the letters' pages saw


class Clock:
    """Fixed days, so that the tests may run on any later one."""

    def __init__(self):
        self._moment = datetime(2025, 10, 1, 12, tzinfo=UTC)

    def now(self):
        self._moment += timedelta(milliseconds=1)
        return self._moment

    def next_day(self):
        self._moment += timedelta(days=1)


def migration_digests():
    files = sorted(ROOT.glob("*/migrations/0*.py"))
    return {file.relative_to(ROOT).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def freeze(folder, data, clock):
    # These load models, which needs the settings.
    from scoring import write_log
    from tests.conftest import signed_in
    from tests.korttikerho.backups.clubs import file_of
    from tests.released.club import lived_in
    from tests.released.gaps import unfilled
    from tests.released.records import PAIRS_LOG
    from tests.released.shown import as_shown, verdict_on

    club, letters = lived_in(PASSWORD, clock)
    if gaps := unfilled():
        sys.exit(f"Nothing was frozen. Give these a row or a value in tests/released/club.py: {', '.join(gaps)}")
    folder.mkdir()
    (folder / "server.zip").write_bytes(file_of())
    (folder / "club.zip").write_bytes(file_of(club))
    shutil.copy(data / "erasures.jsonl", folder)
    with closing(sqlite3.connect(data / "korttikerho.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(copy := data / "copy.sqlite3")])
    (folder / "korttikerho.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes()))
    (folder / "pairs.txt").write_text(log := write_log(PAIRS_LOG), "utf-8")
    _write_json(folder / "letters.json", letters)
    shown = as_shown(club, signed_in("later", club, "organiser"))
    expected = {"migrations": migration_digests(), "logs": {"pairs.txt": verdict_on(log)}, **shown}
    _write_json(folder / "expected.json", expected)


def _write_json(file, value):
    file.write_text(json.dumps(value, ensure_ascii=False, indent=1, default=str) + "\n", "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, patch("django.utils.timezone.now", (clock := Clock()).now):
        os.environ.update(KORTTIKERHO_DATA=name, DJANGO_SETTINGS_MODULE="korttikerho.settings", DATABASE_URL="")
        django.setup()
        settings.SECRET_KEY = SECRET_KEY
        setup_test_environment()  # so that a page tells its context
        call_command("migrate", verbosity=0)
        freeze(HERE / sys.argv[1], Path(name), clock)
