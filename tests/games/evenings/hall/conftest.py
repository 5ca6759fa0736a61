import pytest

from games.models import Championship


@pytest.fixture
def championship(host, players):
    """Makes the host's evening one. There is a letter for each player's club."""

    def make(letters="AAABBBCCCDDD", **settings):
        host.evening.update(name="Piirinmestaruus", kind="tournament")
        made = Championship.objects.create(evening=host.evening, game_key="skip-bo", **settings)
        for player, letter in zip(players, letters, strict=True):
            made.entrants.create(member=player, team=f"{letter}-kylä" if letter != " " else "")
        return made

    return make
