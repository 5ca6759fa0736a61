import pytest

from tests.games.evenings.hall.filling import as_championship


@pytest.fixture
def championship(host, players):
    """Makes the host's evening one. There is a letter for each player's club, or a space for none."""

    def make(letters="AAABBBCCCDDD", **settings):
        teams = [f"{letter}-kylä" if letter != " " else "" for letter in letters]
        return as_championship(host.evening, dict(zip(players, teams, strict=True)), **settings)

    return make
