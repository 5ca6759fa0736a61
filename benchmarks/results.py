"""`import_results` as a process of its own: ten times the rows should cost about ten times as much."""

import os
import tempfile
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

from benchmarks.commands import run_command
from benchmarks.measuring import Figure

_EVENINGS = (1, 50, 500)  # the first measures what any run costs
_TABLES, _DEALS, _SEATS = 5, 2, 4
_PEOPLE = [
    f"{given} {family}"
    for given, family in product(
        ("Aino", "Eino", "Helmi", "Toivo", "Väinö"),
        ("Näyte", "Kokeilu", "Mallinen", "Testilä", "Esimerkki", "Harjoitus"),
    )
]

Game = tuple[date, int, int, dict[str, int]]


def run() -> Iterator[Figure]:
    for name, rows_of in (("A row for each player", _long), ("A column for each player", _wide)):
        least, small, large = (_measured(rows_of(_games(evenings))) for evenings in _EVENINGS)
        counts = " and ".join(f"{evenings * _TABLES * _DEALS * _SEATS:,}" for evenings in _EVENINGS[1:])
        for index, (what, unit) in enumerate((("processor time", "s"), ("memory", "MB"))):
            ratio = (large[index] - least[index]) / (small[index] - least[index])
            detail = f"{small[index]:.1f} and {large[index]:.1f} {unit} for {counts} results, less {least[index]:.1f}"
            yield Figure(f"{name}, ten times the rows: {what}", ratio, detail, most=13)


def _measured(rows: Iterator[list[object]]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (folder / "results.csv").open("w", encoding="cp1252") as file:
            file.writelines(";".join(map(str, row)) + "\n" for row in rows)
        run_command(folder, "create_club", "kerho", "Kerho")
        before = _processor_seconds()
        _seconds, megabytes = run_command(
            folder, "import_results", "kerho", folder / "results.csv", "--game", "ristiseiska"
        )
        return _processor_seconds() - before, megabytes


def _processor_seconds() -> float:
    """Not the clock's, since an import pauses for others."""
    times = os.times()
    return times.children_user + times.children_system


def _games(evenings: int) -> Iterator[Game]:
    random = Random(0)
    for number, deal in product(range(evenings), range(1, _DEALS + 1)):
        here = random.sample(_PEOPLE, _TABLES * _SEATS)
        for table in range(_TABLES):
            points = [0, *(random.randint(1, 60) for _ in range(_SEATS - 1))]
            yield (
                date(2015, 1, 1) + timedelta(3 * number),
                deal,
                table + 1,
                dict(zip(here[table::_TABLES], points, strict=True)),
            )


def _long(games: Iterator[Game]) -> Iterator[list[object]]:
    yield ["Päivä", "Kierros", "Pöytä", "Pelaaja", "Pisteet"]
    yield from ([*where, *line] for *where, points in games for line in points.items())


def _wide(games: Iterator[Game]) -> Iterator[list[object]]:
    yield ["Päivä", "Kierros", "Pöytä", *_PEOPLE]
    yield from ([*where, *(points.get(name, "") for name in _PEOPLE)] for *where, points in games)
