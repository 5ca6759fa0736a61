"""This computer's addresses as phones in the same room see them."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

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
    "hyper-v",
    "vmware",
    "virtualbox",
)
# A hotspot shared by Windows, one shared by an iPhone, then a home or hall router.
_LIKELIEST = tuple(map(IPv4Network, ("192.168.137.0/24", "172.20.10.0/28", "192.168.0.0/16")))


def lan_addresses() -> list[str]:
    """The likeliest to be the room's first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), [address not in own for own in _LIKELIEST], address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback and not address.is_link_local
    ]
    return [str(address) for *_, address in sorted(found)]
