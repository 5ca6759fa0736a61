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
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PASSWORD = "keksitty salasana"


def migration_digests():
    files = sorted(ROOT.glob("*/migrations/0*.py"))
    return {own.relative_to(ROOT).as_posix(): hashlib.sha256(own.read_bytes()).hexdigest() for own in files}


def freeze(folder, data):
    # These load models, which needs the settings.
    from tests.korttikerho.backups.clubs import file_of
    from tests.released.club import as_shown, lived_in

    club = lived_in(PASSWORD)
    folder.mkdir()
    (folder / "server.zip").write_bytes(file_of())
    (folder / "club.zip").write_bytes(file_of(club))
    shutil.copy(data / "erasures.jsonl", folder)
    with closing(sqlite3.connect(data / "korttikerho.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(copy := data / "copy.sqlite3")])
    (folder / "korttikerho.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes()))
    expected = {"migrations": migration_digests(), **as_shown(club)}
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(KORTTIKERHO_DATA=name, DJANGO_SETTINGS_MODULE="korttikerho.settings", DATABASE_URL="")
        django.setup()
        settings.ALLOWED_HOSTS = ["testserver"]
        call_command("migrate", verbosity=0)
        freeze(HERE / sys.argv[1], Path(name))
