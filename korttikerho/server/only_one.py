"""One server for a data folder. The system lets go of the lock when its holder ends, however that happens."""

import json
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from time import sleep

from django.utils.translation import gettext as _
from filelock import FileLock, Timeout

from korttikerho.data_folder import make_data_folder
from korttikerho.saving import replacing
from korttikerho.server import health

_PATIENCE = 5  # seconds, as the next
_LOOK_EVERY = 0.5
_MOST_LOOKS = 240  # updating a large database takes a while


class OnlyServer:
    def __init__(self) -> None:
        folder = make_data_folder()
        self._lock, self._port = FileLock(folder / "server.lock"), folder / "server.port"

    def port_of_another(self) -> int | None:
        """None once this process has the folder. One that is still starting is waited for."""
        for _look in range(_MOST_LOOKS):
            with suppress(Timeout):
                self._lock.acquire(blocking=False)
                return None
            with suppress(OSError, ValueError):
                if is_running(port := int(self._port.read_text())):
                    return port
            sleep(_LOOK_EVERY)
        raise TimeoutError(_("another Korttikerho has it, and does not answer"))

    def announce(self, port: int) -> None:
        with replacing(self._port) as file:
            file.write(str(port).encode())


def is_running(port: int) -> bool:
    """Whether what has the port is Korttikerho."""
    connection = HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)
    try:
        connection.request("GET", health.ADDRESS)
        return bool(json.loads(connection.getresponse().read(1000))["app"] == health.APP)
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        return False
    finally:
        connection.close()
