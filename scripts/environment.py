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

_NO_VENV = "Kansiota .venv ei voitu tehdä: onko python3-venv asennettu? / Could not make .venv: is python3-venv there?"
_NO_INSTALL = "Asennus ei onnistunut. Se tarvitsee internetin. / Could not install. That needs the internet."


def install(requirements: str) -> None:
    """Touches the network only when the requirements have changed since they were last installed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Korttikerho tarvitsee Pythonin version 3.11 tai uudemman. / It needs Python 3.11 or newer.")
    wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", requirements)))
    stamp = VENV / f"installed-{requirements}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Asennetaan tarvittavia osia… / Installing what is needed…", file=sys.stderr, flush=True)
    if not PYTHON.exists() or not (VENV / "complete").exists():
        _step([sys.executable, "-m", "venv", "--clear", str(VENV)], _NO_VENV)
        (VENV / "complete").touch()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    _step([*pip, "-r", str(ROOT / requirements)], _NO_INSTALL)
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
