import pytest

from tests.games.evenings.hosting import Host
from tests.games.fees.paying import set_fee, turn_on


@pytest.fixture
def _fees(club, organiser):
    turn_on(club)
    set_fee(organiser, due_on="31.3.2025")


@pytest.fixture
def host(_fees, organiser, members):
    host = Host(organiser)
    host.arrive(*members)
    return host
