import pytest

from clubs.models import Club


@pytest.fixture
def just_before_the_lock(monkeypatch):
    """Stands in for another process that gets the club's lock first."""

    def arrange(action):
        def lock(club):
            monkeypatch.undo()
            action()
            club.lock()

        monkeypatch.setattr(Club, "lock", lock)

    return arrange
