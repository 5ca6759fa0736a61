"""Makes `.venv` and keeps it in step with the requirements. Needs only the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(requirements: str) -> None:
    """Touches the network only when the requirements have changed since they were last installed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Korttikerho needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", requirements)))
    stamp = VENV / f"installed-{requirements}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Asennetaan tarvittavia osia… / Installing what is needed…", file=sys.stderr, flush=True)
    if not PYTHON.exists() or not (VENV / "complete").exists():
        _step([sys.executable, "-m", "venv", "--clear", str(VENV)], "Could not make .venv. Is Python's venv installed?")
        (VENV / "complete").touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    _step([*pip, "-r", str(ROOT / requirements)], "Could not install. The first start needs the internet.")
    stamp.write_text(wanted.hexdigest())


def hand_over(*arguments: str) -> NoReturn:
    """Become the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Windows has no real exec
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _step(command: list[str], failure: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(failure)
