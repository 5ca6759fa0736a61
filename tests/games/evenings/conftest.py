import pytest

from clubs.models import Member
from games.evenings.attendance import check_in
from tests.games.evenings.hosting import Host


@pytest.fixture
def players(club):
    return [Member.add(club, f"Pelaaja{letter} Malli") for letter in "ABCDEFGHIJKL"]


@pytest.fixture
def host(organiser, players):
    """An open evening with twelve players here."""
    host = Host(organiser)
    check_in(host.evening, players)
    return host
