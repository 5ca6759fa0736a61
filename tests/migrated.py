"""Migrating takes longer than most files' tests, so an empty SQLite database is kept until a migration changes."""

import hashlib
import shutil
from pathlib import Path

import django
import pytest
from django.db import connection

from korttikerho.data_folder import DATABASE

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def _kept_database(pytestconfig):
    """Where it is or will be kept, if anywhere."""
    if connection.vendor != "sqlite" or not hasattr(pytestconfig, "cache"):
        return None
    digest = hashlib.sha256(django.__version__.encode())
    for file in sorted(ROOT.glob("*/migrations/*.py")):
        digest.update(file.name.encode() + file.read_bytes())
    return pytestconfig.cache.mkdir("migrated") / digest.hexdigest()


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_keepdb, django_db_modify_db_settings, _kept_database):
    if not (_kept_database and _kept_database.exists()):
        return django_db_keepdb
    shutil.copy(_kept_database, connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker, _kept_database, worker_id):
    if _kept_database and not _kept_database.exists():
        unfinished = _kept_database.with_suffix(f".{worker_id}")
        unfinished.unlink(missing_ok=True)
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(unfinished)])
        unfinished.replace(_kept_database)


@pytest.fixture
def empty_data(tmp_path, _kept_database):
    """A data folder for the real command, which is spared migrating if a database has been kept."""
    (folder := tmp_path / "empty-data").mkdir()
    if _kept_database and _kept_database.exists():
        shutil.copy(_kept_database, folder / DATABASE)
    return folder
