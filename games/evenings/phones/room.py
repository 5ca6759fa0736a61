"""The address at which phones can reach this server."""

from ipaddress import ip_address
from typing import Protocol

from django.http import HttpRequest

from clubs.origin import host_of

ENVIRON_KEY = "korttikerho.room"


class Room(Protocol):
    """The door that `serve` can open to the local network. It puts itself in each request's environment."""

    is_open: bool
    is_always_open: bool  # started with --lan

    def origins(self) -> list[str]:
        """`http://address:port` for each of the computer's networks, the one to use first."""

    def set(self, *, is_open: bool, origin: str = "") -> None:
        """Open or close the door, and remember it. Raises `OSError` if that cannot be done."""


def room_of(request: HttpRequest) -> Room | None:
    """Only for a browser on the server's own computer: on a shared server, no club has a say in this."""
    is_here = _is_loopback(request.META.get("REMOTE_ADDR", "")) and _is_loopback(host_of(request))
    return request.META.get(ENVIRON_KEY) if is_here else None


def origin_for_phones(request: HttpRequest) -> str | None:
    """The address this page came from, unless only this computer knows that one."""
    if not _is_loopback(host_of(request)):
        return f"{request.scheme}://{request.get_host()}"
    room = room_of(request)
    return next(iter(room.origins()), None) if room else None


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
