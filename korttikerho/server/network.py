"""This computer's addresses as phones in the same room see them."""

import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

DEFAULT_PORT = 8000

_VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "vmware",
    "virtualbox",
)
# A hotspot shared by Windows, one shared by an iPhone, then a home or hall router.
_LIKELIEST = tuple(map(IPv4Network, ("192.168.137.0/24", "172.20.10.0/28", "192.168.0.0/16")))
_VIRTUALBOX = IPv4Network("192.168.56.0/24")  # its adapter has an ordinary name in Windows


def lan_addresses() -> list[str]:
    """The likeliest to be the room's first. Windows still lists the last address of an adapter that is disconnected."""
    disconnected = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        (_is_virtual(name, address), [address not in network for network in _LIKELIEST], address)
        for name, listed in psutil.net_if_addrs().items()
        for address in (IPv4Address(entry.address) for entry in listed if entry.family == socket.AF_INET)
        if name not in disconnected and not address.is_loopback and not address.is_link_local
    ]
    return [str(address) for *_, address in sorted(found)]


def _is_virtual(name: str, address: IPv4Address) -> bool:
    return name.lower().startswith(_VIRTUAL_ADAPTERS) or address in _VIRTUALBOX
