"""Replacing everything on this server with a backup."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Model

from clubs.privacy.scrubbing import scrub
from korttikerho.backups import erasures, kept
from korttikerho.backups.contents import all_models
from korttikerho.backups.loading import load
from korttikerho.backups.reading import Backup


class Restored(NamedTuple):
    replaced: Path | None  # a backup of what was there, if anything was
    erased_again: int


def restore(backup: Backup, only_if: Callable[[], bool] = lambda: True) -> Restored:
    """All or nothing. Sessions go too, since they name rows by number."""
    models: set[type[Model]] = {*all_models(apps), Session}
    tables = sorted(connection.ops.quote_name(model._meta.db_table) for model in models)
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # as SQLite does: no write may fall between the copy and the wipe
            cursor.execute(f"LOCK TABLE {', '.join(tables)} IN EXCLUSIVE MODE")
        if not only_if():
            return Restored(None, 0)
        erasures.remember_the_journal()
        replaced = kept.keep("before-restore") if kept.has_data() else None
        with kept.unless_it_fails(replaced):
            for table in tables:
                cursor.execute(f"DELETE FROM {table}")
            load(backup)
            erased_again = erasures.apply_again(erasures.remembered())
    scrub(models)
    return Restored(replaced, erased_again)
