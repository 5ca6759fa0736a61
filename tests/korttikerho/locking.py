import sqlite3
from contextlib import closing, contextmanager

import pytest
from django.db import connection

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite has one lock for all writers.")


@contextmanager
def long_job():
    """Another process holds the write lock."""
    with closing(sqlite3.connect(connection.settings_dict["NAME"], check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other
