"""What the server asks of the leader's computer. Windows and macOS are stood in for, as their makers describe them."""

import errno
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from http.client import HTTPConnection
from types import SimpleNamespace
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError

from games.models import Evening
from korttikerho.management.commands import serve
from korttikerho.server import awake, network
from tests.korttikerho.running import MANAGE, environment, serving


def test_of_two_quick_starts_one_serves_and_the_other_says_where(tmp_path):
    options = {"env": environment(tmp_path), "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with ExitStack() as stack:
        starts = [stack.enter_context(subprocess.Popen([*MANAGE, "serve", "--port", "0"], **options)) for _ in range(2)]
        for start in starts:
            stack.callback(start.kill)
        told = sorted(next(line for line in start.stdout if re.search(r":\d+/\.?$", line)).strip() for start in starts)
        assert told[0].endswith(f"already running at {told[1]}.")
    with serving(tmp_path) as addresses:  # the killed one has left no lock behind
        assert addresses


@pytest.mark.parametrize("code", [errno.EADDRINUSE, errno.EACCES])
def test_a_taken_port_is_told_with_advice_however_the_system_refuses_it(monkeypatch, code):
    monkeypatch.setattr(serve, "Server", Mock(side_effect=OSError(code, "Access denied")))
    with pytest.raises(CommandError, match="--port"):
        serve._listen(8000, lan=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit.")
def test_macoss_256_open_files_do_not_fail_a_full_room(empty_data):
    import resource

    def as_on_macos():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

    with serving(empty_data, as_on_macos) as (*_, front), ExitStack() as phones:
        for _phone in range(245):
            phone = HTTPConnection(urlsplit(front).netloc, timeout=30)
            phones.callback(phone.close)
            phone.request("GET", "/static/korttikerho/icon.svg")
            assert b"<svg" in phone.getresponse().read()


def test_phones_get_the_address_of_a_network_that_is_connected(monkeypatch):
    adapters = {
        "Ethernet": ("192.168.1.20", False),  # as it was at home
        "Ethernet 2": ("192.168.56.1", True),  # VirtualBox's
        "vEthernet (WSL)": ("172.28.0.1", True),
        "Local Area Connection* 2": ("169.254.3.4", True),
        "Wi-Fi": ("10.42.7.3", True),
        "Loopback Pseudo-Interface 1": ("127.0.0.1", True),
    }
    six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    listed = {
        name: [six, SimpleNamespace(family=socket.AF_INET, address=adapter[0])] for name, adapter in adapters.items()
    }
    states = {name: SimpleNamespace(isup=adapter[1]) for name, adapter in adapters.items()}
    monkeypatch.setattr(network, "psutil", Mock(net_if_addrs=lambda: listed, net_if_stats=lambda: states))
    assert network.lan_addresses() == ["10.42.7.3", "192.168.56.1", "172.28.0.1"]


@pytest.mark.django_db(transaction=True)
def test_the_laptop_is_held_awake_just_while_an_evening_is_open_to_phones(club, monkeypatch):
    room, held, seen = SimpleNamespace(is_open=False), [], []
    steps = [
        lambda: Evening.objects.create(club=club, date=club.today(), status="open"),
        lambda: setattr(room, "is_open", True),
        lambda: None,
        lambda: Evening.objects.update(status="closed"),
        lambda: Evening.objects.update(status="open"),
        lambda: Evening.objects.update(date=club.today() - timedelta(days=2)),  # she forgot to close it
        sys.exit,
    ]

    @contextmanager
    def presenting(on_fail):
        held.append(True)
        yield
        held.clear()

    def wait(seconds):
        seen.append(bool(held))
        steps.pop(0)()

    monkeypatch.setattr(awake.keep, "presenting", presenting)
    monkeypatch.setattr(awake, "sleep", wait)
    with pytest.raises(SystemExit):
        awake.keep_awake_for_phones(lambda: room.is_open)
    assert seen[1:] == [False, True, True, False, True, False]
