import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection

_SMALL_DISK = 200_000_000


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/faults", description="With DATABASE_URL, on that empty PostgreSQL.")
    parser.add_argument(
        "--small-disk", type=Path, help="Try only a full disk, by filling this file system of under 200 MB."
    )
    disk = parser.parse_args().small_disk
    if disk and shutil.disk_usage(disk).total > _SMALL_DISK:
        parser.error(f"{disk} is on a large disk, which will not be filled.")
    with tempfile.TemporaryDirectory(dir=disk) as folder:
        os.environ.update(KORTTIKERHO_DATA=folder, DJANGO_SETTINGS_MODULE="korttikerho.settings", KORTTIKERHO_URL="")
        django.setup()
        if connection.introspection.table_names():
            parser.error("DATABASE_URL must name an empty database.")
        call_command("migrate", verbosity=0)
        return _missed_in_trials(Path(folder) if disk else None)


def _missed_in_trials(small_disk: Path | None) -> int:
    # These load models, which needs the settings above.
    from benchmarks.faults import trials
    from benchmarks.faults.server import Server

    print(f"On {connection.vendor}")
    server, missed = Server(), 0
    try:
        for figures in (
            [trials.full_disk(server, small_disk)] if small_disk else [trials.full_room(server), trials.kills(server)]
        ):
            for figure in figures:
                print(figure, flush=True)
                missed += not figure.met
    finally:
        server.kill()
        connection.close()
    return missed


sys.exit(min(main(), 1))
