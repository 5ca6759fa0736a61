"""No query grows with the club. SQLite's limit is lowered here, so that a small club is enough to pass it."""

import sqlite3
from datetime import date

import pytest
from django.db import connection

from clubs.models import MemberImport
from games.models import Attendance, Evening, Game, ResultImport
from tests.doing import text_of

PEOPLE = 1300


@pytest.fixture(autouse=True)
def _few_variables(db):
    if connection.vendor != "sqlite":
        yield
        return
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 1200)
    yield
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)


def name(number):
    return "Jäsen " + "".join("aeikmnostu"[int(digit)] * 2 for digit in f"{number:04}").title()


def test_a_long_member_list_is_imported_used_and_undone(club, organiser, command, tmp_path):
    (tmp_path / "list").write_text("\n".join(["Nimi", *map(name, range(PEOPLE))]), "utf-8")
    command("import_members", "kerho", tmp_path / "list")
    evening = Evening.objects.create(club=club, date=date(2025, 9, 2))
    Attendance.objects.bulk_create(Attendance(evening=evening, member=member) for member in club.members.all())
    assert f"({PEOPLE})" in text_of(organiser.get("/c/kerho/members/reach/?group=latest"))
    assert evening.attendances.update(has_left=True) == PEOPLE
    evening.delete()
    organiser.post(f"/c/kerho/members/imports/{MemberImport.objects.get().public_id}/undo/")
    assert not club.members.exists()


def test_a_long_book_of_results_is_imported_ranked_and_undone(club, organiser, command, tmp_path):
    rows = [f"2.9.2025;{game};{name((game + seat) % PEOPLE)};{seat}" for game in range(PEOPLE) for seat in (0, 1)]
    (tmp_path / "book").write_text("\n".join(["Päivä;Peli;Pelaaja;Kortit", *rows]), "utf-8")
    command("import_results", "kerho", tmp_path / "book", "--game", "skip-bo")
    assert command("standings", "kerho", "--game", "skip-bo", "--json").count('"rank"') == PEOPLE
    organiser.post(f"/c/kerho/import/{ResultImport.objects.get().public_id}/undo/")
    assert (Game.objects.count(), club.members.count()) == (0, 0)
