"""The address at which people can reach this server from their homes, if there is one."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_ONLY_NEARBY = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")


def lasting_origin(request: HttpRequest) -> str | None:
    """None on a laptop, also when the room's phones can reach it."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host = host_of(request)
    try:
        is_public = ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith(_ONLY_NEARBY)
    return f"{request.scheme}://{request.get_host()}" if is_public else None


def host_of(request: HttpRequest) -> str:
    return split_domain_port(request.get_host())[0].strip("[]")
