"""A database keeps old versions of rows in its files until they are rewritten."""

from django.db import connection
from django.db.models import Model


def scrub(models: set[type[Model]]) -> None:
    """Does nothing inside a transaction, where no database can."""
    if connection.in_atomic_block:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
            cursor.execute(f"VACUUM (FULL, ANALYZE) {tables}")
