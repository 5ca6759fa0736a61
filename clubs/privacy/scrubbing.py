"""A database keeps old versions of rows in its files until they are rewritten."""

from time import monotonic, sleep

from django.db import connection
from django.db.models import Model

_LONGEST_WAIT = 20  # seconds


def scrub(models: set[type[Model]]) -> None:
    """Does nothing inside a transaction, where no database can."""
    if connection.in_atomic_block:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            _outwait_older_transactions()
            tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
            cursor.execute(f"VACUUM (FULL, ANALYZE) {tables}")


def _outwait_older_transactions() -> None:
    """PostgreSQL copies a deleted row along while a transaction from before its deletion runs, in any database."""
    give_up_at = monotonic() + _LONGEST_WAIT
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_snapshot_xmax(pg_current_snapshot())::text")
        first_later = cursor.fetchone()
        while monotonic() < give_up_at:
            cursor.execute("SELECT pg_snapshot_xmin(pg_current_snapshot()) >= %s::xid8", first_later)
            if cursor.fetchone()[0]:
                return
            sleep(0.1)
