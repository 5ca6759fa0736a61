"""How the cost of reading a member list grows. In this process, so that starting one does not hide it."""

import tempfile
import tracemalloc
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from time import process_time

from benchmarks import site
from benchmarks.measuring import Figure
from benchmarks.members import member_list
from clubs.lists.reading import open_list


def run() -> Iterator[Figure]:
    site.start()
    with tempfile.TemporaryDirectory() as folder:
        small, large = (member_list(Path(folder), 0, count).read_bytes() for count in (2000, 20_000))
    _seconds(small)  # loads what the libraries load only once
    for cost, measure, unit in (("time", _seconds, "s"), ("memory", _megabytes, "MB")):
        few, many = measure(small), measure(large)
        detail = f"{many:.1f} {unit} against {few:.1f} {unit}"
        yield Figure(f"Reading ten times the members: {cost}", many / few, detail, most=13)


def _seconds(content: bytes) -> float:
    started = process_time()
    opened = open_list(content, date(2026, 1, 1))
    opened.read(opened.table, surname_first=False)
    return process_time() - started


def _megabytes(content: bytes) -> float:
    tracemalloc.start()
    _seconds(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
