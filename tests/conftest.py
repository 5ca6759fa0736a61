"""One cast for every test of the app: a club, its organiser and scorer, and another club's organiser."""

import io
from pathlib import Path
from random import Random

import pytest
from django.core.management import call_command
from django.test import Client
from hypothesis import settings

from clubs.files.workbooks import opening, worker
from clubs.models import Club, Member, Role, User
from games.models import HouseRules

pytest_plugins = ["tests.dealing", "tests.migrated"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.register_profile("long", deadline=None, max_examples=5000)
settings.load_profile("seeded")

NAMES = ("Aino Esimerkki", "Eino Kokeilu", "Helmi Mallinen", "Toivo Testilä")


def pytest_addoption(parser):
    parser.addoption("--require-browser", action="store_true", help="Fail, not skip, where a browser is missing.")
    parser.addoption("--pages", metavar="REGEX", help="The look test sees only the addresses that this is found in.")
    parser.addoption("--screenshots", metavar="FOLDER", type=Path, help="The look test saves what it sees here.")


@pytest.fixture(scope="session")
def lacking(pytestconfig):
    """Ends a test, with the reason, for want of a browser or of data on browsers."""
    return pytest.fail if pytestconfig.getoption("--require-browser") else pytest.skip


def signed_in(username, club, kind):
    user = User.objects.create(username=username)
    Role.objects.create(club=club, user=user, kind=kind)
    client = Client()
    client.force_login(user)
    client.cookies["korttikerho_language"] = "en"
    client.user = user
    return client


@pytest.fixture
def club(db):
    club = Club.objects.create(slug="kerho", name="Koekerho")
    HouseRules.objects.bulk_create(HouseRules.of(club).values())
    return club


@pytest.fixture
def members(club):
    return [Member.add(club, name) for name in NAMES]


@pytest.fixture
def organiser(club):
    return signed_in("leader", club, Role.Kind.ORGANISER)


@pytest.fixture
def scorer(club):
    return signed_in("scorer", club, Role.Kind.SCORER)


@pytest.fixture
def outsider(db):
    return signed_in("outsider", Club.objects.create(slug="other", name="Toinen kerho"), Role.Kind.ORGANISER)


@pytest.fixture
def stranger(db):
    client = Client()
    client.cookies["korttikerho_language"] = "en"
    return client


@pytest.fixture(autouse=True)
def _seeded_draws(monkeypatch):
    random = Random(0)
    monkeypatch.setattr("games.evenings.seating.draw.Random", lambda: random)
    monkeypatch.setattr("games.evenings.seating.draw.EFFORT", 10_000)  # all is spent where no draw can be perfect
    monkeypatch.setattr("games.championships.stage_views.Random", lambda: random)


@pytest.fixture
def command(db, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def call(*arguments):
        call_command(*map(str, arguments), stdout=(output := io.StringIO()))
        return output.getvalue()

    return call


@pytest.fixture(scope="module")
def workbooks_in_process():
    """For tests that read hundreds of workbooks, and cannot wait for a process for each."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(opening, "_ask_worker", worker.answer)
        yield
