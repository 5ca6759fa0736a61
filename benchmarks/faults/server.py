"""`serve` as a process of its own, and a browser's connection to it."""

import gzip
import re
import sys
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from itertools import cycle
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
_CSRF = "x" * 32
_PATIENCE = 30  # seconds


class Server:
    """One process or several, sharing a database."""

    def __init__(self, processes: int) -> None:
        self.ports = [0] * processes
        self.start()

    def start(self) -> None:
        """On the same ports as before."""
        commands = ([*MANAGE, "serve", "--port", str(port)] for port in self.ports)
        self._processes = [Popen(command, stdout=PIPE, stderr=DEVNULL, encoding="utf-8") for command in commands]
        self.ports = [
            next(int(found[1]) for line in process.stdout or () if (found := re.search(r"127\.0\.0\.1:(\d+)/$", line)))
            for process in self._processes
        ]

    def kill(self) -> None:
        for process in self._processes:
            process.kill()
            process.communicate()

    @property
    def peak_megabytes(self) -> float:
        """Of the largest process. Linux only."""
        statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in self._processes)
        return max(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses) / 1000


class Browser:
    """Asks each process in turn, as a proxy would."""

    def __init__(
        self, server: Server, cookies: SimpleCookie, *, whole_pages: bool = False, patience: float = _PATIENCE
    ) -> None:
        cookie_header = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in cookies.items())
        self._connections = cycle([HTTPConnection("127.0.0.1", port, timeout=patience) for port in server.ports])
        self._headers = {
            "Cookie": f"{cookie_header}; korttikerho_csrf={_CSRF}; korttikerho_language=en",
            "X-CSRFToken": _CSRF,
            "HX-Request": "false" if whole_pages else "true",
            "Accept-Encoding": "gzip",
        }

    def ask(self, address: str, fields: dict[str, object] | None = None) -> tuple[int, str]:
        """The status and the page; status 0 if no answer came."""
        body = urlencode(fields or {}).encode()
        return self._send("POST" if fields else "GET", address, body, "application/x-www-form-urlencoded")

    def upload(self, address: str, content: bytes) -> tuple[int, str]:
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("upload", content)})
        return self._send("POST", address, body, MULTIPART_CONTENT)

    def _send(self, method: str, address: str, body: bytes, kind: str) -> tuple[int, str]:
        connection = next(self._connections)
        try:
            connection.request(method, address, body, self._headers | {"Content-Type": kind})
            answer = connection.getresponse()
            page = gzip.decompress(answer.read()) if answer.getheader("Content-Encoding") else answer.read()
            return answer.status, page.decode(errors="replace")
        except (OSError, HTTPException):
            connection.close()
            return 0, ""
