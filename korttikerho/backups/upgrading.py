"""An older file is brought up to date by the migrations that would have brought its database."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from django.utils import translation

from korttikerho.backups import schema
from korttikerho.backups.contents import CLUB, Scope
from korttikerho.backups.loading import load_as
from korttikerho.backups.reading import Backup, open_backup
from korttikerho.backups.writing import write

_SCRATCH = {"ENGINE": "django.db.backends.sqlite3", "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"}}


@contextmanager
def opened(file: IO[bytes], scope: Scope, largest_unpacked: int | None = None) -> Iterator[Backup]:
    """Checked, and in today's schema. Raises `UnreadableFileError`."""
    backup = open_backup(file, scope, largest_unpacked)
    if backup.schema == schema.newest():
        yield backup
        return
    with TemporaryDirectory() as folder, Path(folder, "upgraded.zip").open("w+b") as upgraded:
        with ThreadPoolExecutor(1) as thread:
            thread.submit(_upgrade, backup, Path(folder), upgraded, translation.get_language()).result()
        yield replace(open_backup(upgraded, scope), made_at=backup.made_at, source=file)


def _upgrade(backup: Backup, folder: Path, upgraded: IO[bytes], language: str | None) -> None:
    """In a thread of its own, whose default database is a scratch one: no migration can reach the real one."""
    scratch = ConnectionHandler({DEFAULT_DB_ALIAS: {**_SCRATCH, "NAME": folder / "scratch.sqlite3"}})[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = scratch
    with closing(scratch), translation.override(language):
        executor, then = MigrationExecutor(scratch), list(backup.schema.items())
        executor.migrate(then)
        with transaction.atomic():
            keys = load_as(executor.loader.project_state(then).apps, backup)
        MigrationExecutor(scratch).migrate(list(schema.newest().items()))
        write(upgraded, club_pk=keys[CLUB][0] if backup.scope == "club" else None)
