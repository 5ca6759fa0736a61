"""After any step of a club's life, in any order and from any stale page, the app agrees with a notebook."""

import csv
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from clubs.models import Member, Role
from games.models import Game, HouseRules
from tests.conftest import signed_in
from tests.doing import table_of
from tests.life.notebook import Notebook
from tests.life.steps import HOME, Steps

GIVEN = ["Aino", "Eino", "Helmi", "Toivo", "Sirkka", "Väinö", "Lyyli", "Onni", "Martta", "Urho"]
NAMES = [f"{given} {'Esimerkki' if number % 2 else 'Kokeilu'}" for number, given in enumerate(GIVEN)]
OFTEN = {
    "plan": 1,
    "start": 1,
    "start_tonight": 2,
    "tick": 3,
    "untick": 2,
    "draw": 4,
    "slip_of_a_drawn_table": 6,
    "slip_by_date": 3,
    "result_by_phone": 7,
    "void": 3,
    "restore": 3,
    "close": 1,
    "import_a_game": 2,
    "merge": 2,
}
# Half the steps follow this, or few lives would get as far as a second round.
USUAL_EVENING = ["start_tonight", "tick", "tick", "draw", "result_by_phone", "slip_of_a_drawn_table", "draw"]
USUAL_EVENING += ["slip_of_a_drawn_table", "result_by_phone", "close"]
ALWAYS_TAKEN_FRESH = {"slip_of_a_drawn_table", "slip_by_date", "result_by_phone", "void", "restore", "import_a_game"}
STEPS = 100


class Clock:
    def __init__(self):
        self.moment = datetime.now(UTC).replace(hour=12)

    def now(self):
        self.moment += timedelta(milliseconds=1)
        return self.moment


def stored_games():
    """Each as the notebook would have it, by its address."""
    lines = {}
    for game in Game.objects.select_related("evening", "sitting"):
        result, names = game.current_result(), game.sitting.names
        players = frozenset((names[placing.seat], placing.cards_left) for placing in result.placings.all())
        lines[game.get_absolute_url()] = game.evening.date, players, result.is_void
    return lines


def shown_attendance(browser):
    file = browser.get(HOME + "evenings/attendance.csv?from=2000-01-01&to=2999-01-01").content.decode("utf-8-sig")
    headings, *rows, _totals = csv.reader(file.splitlines(), delimiter=";")
    days = [date(*map(int, heading.split()[-1].split(".")[::-1])) for heading in headings[3:]]
    return {(day, row[0]) for row in rows for day, mark in zip(days, row[3:], strict=True) if mark}


def shown_table(club):
    rows = table_of(club, "skip-bo").rows
    return {row.member.name: (row.totals.games, row.totals.wins, row.totals.cards_left) for row in rows}


def compare(club, browser, notebook):
    games = stored_games()
    assert Counter(games.values()) == notebook.games()
    assert sorted(member.name for member in club.members.all()) == notebook.people
    assert shown_attendance(browser) == notebook.attendance()
    assert shown_table(club) == notebook.table()
    for entry in notebook.entries.values():
        if not entry.address:
            (entry.address,) = games.keys() - {noted.address for noted in notebook.entries.values()}


def usual_steps(clock):
    while True:
        yield from USUAL_EVENING
        clock.moment += timedelta(days=1)


def live(club, browsers, clock, random):
    """Returns how often each kind of step was acknowledged, fresh and late."""
    notebook, left_open, taken = Notebook(NAMES), [], Counter()
    steps = Steps(club, browsers, notebook, random)
    usual = usual_steps(clock)
    for _ in range(STEPS):
        if is_late := left_open and random.random() < 0.3:
            name, send = random.choice(left_open[-12:])
        else:
            name = next(usual) if random.random() < 0.5 else random.choices(list(OFTEN), list(OFTEN.values()))[0]
            if not (send := getattr(steps, name)()):
                continue
            left_open.append((name, send))
            if random.random() < 0.15:
                continue
        print(clock.moment.date(), name, "late" if is_late else "")  # shown if it fails
        is_taken = send()
        assert is_taken or is_late or name not in ALWAYS_TAKEN_FRESH
        taken["late" if is_late else name] += is_taken
        compare(club, browsers[0], notebook)
    return taken


def pytest_generate_tests(metafunc):
    is_long = metafunc.config.getoption("hypothesis_profile") == "long"
    metafunc.parametrize("seed", range(40 if is_long else 3))


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", (fake_clock := Clock()).now)
    return fake_clock


def test_the_app_agrees_with_a_notebook_after_every_step(club, organiser, clock, seed):
    for name in NAMES:
        Member.add(club, name)
    HouseRules.objects.exclude(game_key="skip-bo").update(is_played=False)
    browsers = [organiser, signed_in("deputy", club, Role.Kind.ORGANISER)]
    taken = live(club, browsers, clock, Random(seed))
    assert taken["late"]
    assert taken["draw"]
    assert sum(taken[name] for name in ALWAYS_TAKEN_FRESH) >= 5
