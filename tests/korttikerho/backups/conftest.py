import pytest

from tests.korttikerho.backups.clubs import fill


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("KORTTIKERHO_DATA", str(folder := tmp_path / "data"))
    return folder


@pytest.fixture
def people(club, organiser, outsider):
    """The other club comes first, so that row numbers and line numbers differ."""
    fill(outsider.user.roles.get().club, outsider.user, "Toisaalta")
    return fill(club, organiser.user)
