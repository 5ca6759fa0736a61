import pytest

from tests.doing import stored_game
from tests.games.reviews.reviewing import DEAL, JobsByHand


@pytest.fixture
def jobs(monkeypatch):
    monkeypatch.setattr("games.reviews.storing._jobs", by_hand := JobsByHand())
    return by_hand


@pytest.fixture
def game(club, members):
    game = stored_game(club, members, DEAL)
    game.refresh_from_db()
    return game
