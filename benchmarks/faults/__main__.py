import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import django
from django.core.management import call_command
from django.db import connection

from benchmarks.faults.server import Server
from benchmarks.measuring import Figure

_SMALL_DISK = 200_000_000


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/faults", description="With DATABASE_URL, on that empty PostgreSQL.")
    parser.add_argument(
        "--small-disk", type=Path, help="Try only a full disk, by filling this file system of under 200 MB."
    )
    parser.add_argument("--slow-work", action="store_true", help="Try only an organiser's slow jobs beside the tables.")
    options = parser.parse_args()
    disk = options.small_disk
    if disk and shutil.disk_usage(disk).total > _SMALL_DISK:
        parser.error(f"{disk} is on a large disk, which will not be filled.")
    with tempfile.TemporaryDirectory(dir=disk) as folder:
        os.environ.update(KORTTIKERHO_DATA=folder, DJANGO_SETTINGS_MODULE="korttikerho.settings", KORTTIKERHO_URL="")
        django.setup()
        if connection.introspection.table_names():
            parser.error("DATABASE_URL must name an empty database.")
        call_command("migrate", verbosity=0)
        return _missed_in_trials(Path(folder), options)


def _missed_in_trials(folder: Path, options: argparse.Namespace) -> int:
    # They load models, which need the settings above.
    from benchmarks.faults import reviews, slow_work, trials

    print(f"On {connection.vendor}")
    if options.small_disk:
        return _missed(partial(trials.full_disk, folder=folder), Server(1))
    missed = _missed(partial(slow_work.slow_work, folder=folder), Server(1))
    if options.slow_work:
        return missed
    sharing = 1 if connection.vendor == "sqlite" else 2
    loads: list[Callable[[Server], Iterator[Figure]]] = [
        partial(trials.full_room, pause=2, goal=100),
        partial(trials.full_room, pause=1),
        reviews.asked_for,
    ]
    return missed + sum(_missed(load, Server(1)) for load in loads) + _missed(trials.kills, Server(sharing))


def _missed(trial: Callable[[Server], Iterator[Figure]], server: Server) -> int:
    try:
        figures = list(trial(server))
    finally:
        server.kill()
        connection.close()
    print(*figures, sep="\n", flush=True)
    return sum(not figure.met for figure in figures)


sys.exit(min(main(), 1))
