"""A file's rows are shaped by the migrations that its database had, so the file names them."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from korttikerho.backups.contents import APPS

Schema = dict[str, str]  # each app's last migration


def applied() -> Schema:
    migrations = MigrationRecorder(connection).applied_migrations()
    return {app: name for app, name in sorted(migrations) if app in APPS}


def newest() -> Schema:
    return {app: name for app, name in MigrationLoader(None).graph.leaf_nodes() if app in APPS}


def is_known(schema: Schema) -> bool:
    return schema.items() <= set(MigrationLoader(None).graph.nodes)
