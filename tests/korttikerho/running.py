"""The real command, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


def environment(data, **more):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO_", "DATABASE_URL"))}
    inherited["WAKEPY_FAKE_SUCCESS"] = "yes"  # the computer that runs the tests may sleep as it likes
    return {**inherited, "KORTTIKERHO_DATA": str(data), "LANGUAGE": "en", **more}


def run(data, *arguments, encoding="utf-8", **more):
    return subprocess.run([*MANAGE, *arguments], env=environment(data, **more), capture_output=True, encoding=encoding)


@contextmanager
def serving(data, before=None, **more):
    """Yields the addresses that `serve` printed; the server's own is the last."""
    command = [*MANAGE, "serve", "--port", "0"]
    with subprocess.Popen(
        command, env=environment(data, **more), stdout=subprocess.PIPE, encoding="utf-8", preexec_fn=before
    ) as server:
        try:
            addresses = []
            for line in server.stdout:
                addresses += re.findall(r"https?://\S+", line)
                if re.search(r":\d+/$", line.strip()):
                    break
            yield addresses
        finally:
            server.terminate()
