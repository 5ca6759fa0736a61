"""Running a command as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

_MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


def run_command(folder: Path, *arguments: object, output: Path | None = None) -> tuple[float, float]:
    """Its seconds and megabytes. Needs a POSIX system, to ask for the memory of one process."""
    environment = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    with (output or folder / "output").open("wb") as file:
        started = perf_counter()
        with subprocess.Popen(
            [*_MANAGE, *map(str, arguments)], env=environment | {"KORTTIKERHO_DATA": str(folder)}, stdout=file
        ) as process:
            _pid, status, usage = os.wait4(process.pid, 0)
            process.returncode = status
    if status:
        raise RuntimeError(f"{arguments} failed.")
    return perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
