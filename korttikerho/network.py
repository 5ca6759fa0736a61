"""This computer's addresses as phones in the same room see them."""

from ipaddress import IPv4Address

import ifaddr

DEFAULT_PORT = 8000


def lan_addresses() -> list[str]:
    found = (IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    return [str(address) for address in found if not address.is_loopback and not address.is_link_local]
