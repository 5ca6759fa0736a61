"""`serve` as a process of its own, and a browser's connection to it."""

import re
import subprocess
import sys
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlencode

_MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
_CSRF = "x" * 32
_PATIENCE = 30  # seconds


class Server:
    def __init__(self) -> None:
        self.port = 0
        self.start()

    def start(self) -> None:
        """On the same port as before."""
        command = [*_MANAGE, "serve", "--port", str(self.port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8")
        lines = self._process.stdout or ()
        self.port = next(int(found[1]) for line in lines if (found := re.search(r"127\.0\.0\.1:(\d+)/$", line)))

    def kill(self) -> None:
        self._process.kill()
        self._process.communicate()

    @property
    def peak_megabytes(self) -> float:
        """Linux only."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1000


class Browser:
    def __init__(self, server: Server, session: str) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=_PATIENCE)
        self._headers = {
            "Cookie": f"korttikerho_session={session}; korttikerho_csrf={_CSRF}; korttikerho_language=en",
            "X-CSRFToken": _CSRF,
            "HX-Request": "true",
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def ask(self, address: str, fields: dict[str, object] | None = None) -> tuple[int, str]:
        """The status and the page; status 0 if no answer came."""
        try:
            self._connection.request("POST" if fields else "GET", address, urlencode(fields or {}), self._headers)
            answer = self._connection.getresponse()
            return answer.status, answer.read().decode()
        except (OSError, HTTPException):
            self._connection.close()
            return 0, ""
