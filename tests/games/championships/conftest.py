import pytest

from tests.games.championships.holding import Secretary, entry_list


@pytest.fixture
def secretary(organiser, club):
    """Twenty players after their one round. The tables' winners are first to fifth, and the other fifteen level."""
    secretary = Secretary(organiser, club, entry_list(20))
    secretary.draw()
    secretary.play(*([0, 1, 1, 9 - table] for table in range(5)))
    return secretary
