"""macOS lets a program have 256 files open unless it asks for more, and each connection is one of them."""

import sys

_MOST_CONNECTIONS = 500  # Waitress's 100 leaves a full room's phones hanging, and Windows can watch only 512
_FOR_EACH = 2  # the socket, and a file being sent
_FOR_THE_REST = 64  # each thread's database files, templates, a backup


def make_room_for_connections() -> int:
    """Returns how many there is room for. Those past it wait their turn, and none fails."""
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource  # which Windows lacks

    wanted = _MOST_CONNECTIONS * _FOR_EACH + _FOR_THE_REST
    allowed, at_most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return _MOST_CONNECTIONS
    allowed = wanted if at_most == resource.RLIM_INFINITY else min(wanted, at_most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, at_most))
    return (allowed - _FOR_THE_REST) // _FOR_EACH
