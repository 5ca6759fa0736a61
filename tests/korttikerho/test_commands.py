import json
import re
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from clubs.models import Club, User
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship, Game, Result
from tests.conftest import signed_in
from tests.doing import log_text, text_of
from tests.korttikerho.running import run, serving

STOPPED = "game = skip-bo\nplayers = Väinö, Åke\nstock = 5\nVäinö: stock 1 > b1\nstop\n"


@pytest.fixture
def logs(tmp_path):
    texts = {"good": STOPPED, "disputed": "winner = Åke\n" + STOPPED, "junk": "junk", "cards": log_text("ristiseiska")}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    return {name: str(tmp_path / name) for name in [*texts, "missing"]}


def test_verify_prints_one_json_line_a_file_with_no_database_or_folder(tmp_path, logs):
    files = [logs["disputed"], logs["missing"], logs["cards"]]
    done = run(tmp_path / "data", "verify", "--json", *files, DATABASE_URL="nonsense://", PYTHONIOENCODING="ascii")
    disputed, missing, cards = map(json.loads, done.stdout.splitlines())
    assert disputed == {
        "file": logs["disputed"],
        "verdict": "disputed",
        "game": "skip-bo",
        "players": ["Väinö", "Åke"],
        "winners": ["Väinö"],
        "places": [1, 2],
        "scores": [5, 0],
        "left": [4, 5],
        "findings": [
            {
                "line": 1,
                "code": "wrong-winner",
                "player": None,
                "message": "The log names Åke as the winner, but by the moves it is Väinö.",
            }
        ],
    }
    assert (missing["findings"][0]["code"], cards["verdict"], "left" in cards) == ("cannot-open", "verified", False)
    assert (done.returncode, done.stderr, (tmp_path / "data").exists()) == (2, "", False)


@pytest.mark.parametrize(("files", "status"), [("good", 0), ("disputed good", 1), ("junk disputed", 2)])
def test_verifys_exit_status(tmp_path, logs, files, status):
    assert run(tmp_path, "verify", *map(logs.get, files.split())).returncode == status


def test_verify_speaks_the_systems_language(tmp_path, logs):
    assert run(tmp_path, "verify", logs["disputed"], LANGUAGE="fi_FI").stdout.splitlines()[1:] == [
        "  Rivi 1: Lokiin on merkitty voittajaksi Åke, mutta siirtojen mukaan voitti Väinö.",
        "  1. Väinö, pisteet 5, kortteja jäljellä 4",
        "  2. Åke, pisteet 0, kortteja jäljellä 5",
    ]


def test_serve_prints_a_link_serves_its_files_and_explains_a_busy_port(tmp_path):
    opener = build_opener(ProxyHandler({}))
    with serving(tmp_path / "new") as (link, front):
        with opener.open(link) as page, opener.open(f"{front}static/korttikerho/css/base.css") as style:
            assert ("Tervetuloa" in page.read().decode(), style.status) == (True, 200)
        second = run(tmp_path / "new", "serve", "--port", str(urlsplit(front).port))
        with_other_data = run(tmp_path / "other", "serve", "--port", str(urlsplit(front).port))
    assert (second.returncode, with_other_data.returncode) == (1, 1)
    assert ["other data" in start.stderr for start in (second, with_other_data)] == [False, True]
    assert "is already running" in second.stderr
    assert "Traceback" not in second.stderr


def test_seating_prints_rounds_of_tables_and_the_seed_repeats_them(command):
    arguments = ("seating", "--players", "10", "--rounds", "2", "--table-size", "5", "--seed", "3", "--json")
    rounds = json.loads(command(*arguments))
    assert [sorted(first + second) for first, second in rounds] == [list(range(1, 11))] * 2
    assert json.loads(command(*arguments)) == rounds
    with pytest.raises(CommandError, match="--players must be from 2"):
        command("seating", "--players", "1", "--rounds", "1")


def test_seating_numbers_players_club_by_club_and_keeps_club_mates_apart(command):
    rounds = json.loads(command("seating", "--players", "16", "--rounds", "3", "--clubs", "4,4, 4,4", "--json"))
    assert [[(player - 1) // 4 for player in table] for tables in rounds for table in tables] == [[0, 1, 2, 3]] * 12
    assert "Meetings of club-mates: 4" in command("seating", "--players", "8", "--rounds", "1", "--clubs", "4,4")


@pytest.mark.parametrize(
    ("clubs", "cause"),
    [("4,3", "have 7 players"), ("4,5", "have 9 players"), *((bad, "commas") for bad in ("", "8,0", "9,-1", "4;4"))],
)
def test_seating_refuses_clubs_that_are_not_its_players(command, clubs, cause):
    with pytest.raises(CommandError, match=cause):
        command("seating", "--players", "8", "--rounds", "1", f"--clubs={clubs}")


def test_an_unusable_data_folder_is_told_without_a_traceback(tmp_path):
    (tmp_path / "file").touch()
    done = run(tmp_path / "file", "create_club", "kerho", "Kerho")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Could not use the data in" in done.stderr


def test_create_club_prints_the_leaders_link(command, stranger):
    link = command("create_club", "tiistai", "Tiistain kerho").split()[-1]
    assert stranger.get(link).context["invited_to"] == Club.objects.get(slug="tiistai")


@pytest.mark.parametrize(
    ("slug", "name", "reason"),
    [("KERHO", "Toinen", "already a club"), ("ä ö", "Kerho", "A slug is"), ("uusi", " ", "Give the club a name")],
)
def test_create_club_refuses_with_the_reason(club, command, slug, name, reason):
    with pytest.raises(CommandError, match=reason):
        command("create_club", slug, name)


def test_the_demo_is_made_afresh_with_a_new_password(command, club, members):
    passwords = [re.search(r"Password: (\S+)", command("demo"))[1] for _ in range(2)]
    assert [User.objects.get(username="demo").check_password(password) for password in passwords] == [False, True]
    assert (Game.objects.count(), club.members.count()) == (60 + 3 * 4 + 1, 4)


def test_the_demo_has_a_finished_championship(command):
    command("demo")
    results = ChampionshipResults(Championship.objects.get(closed_at__isnull=False))
    assert (len(results.rows), len(results.teams), results.knockouts[0].is_played, results.moved) == (16, 4, True, [])


def test_the_demos_latest_evening_has_verified_games_of_both_kinds_and_a_disputed_one(command):
    command("demo")
    results = Result.objects.filter(game__evening=Game.objects.newest_first()[0].evening)
    assert set(results.values_list("game__sitting__game_key", "verdict")) == {
        ("skip-bo", "verified"),
        ("ristiseiska", "verified"),
        ("ristiseiska", "disputed"),
    }
    assert results.filter(game__sitting__in_pairs=True, verdict="verified").exists()


def test_the_demo_has_fees_a_report_and_a_page_that_strangers_do_not_see(command, stranger):
    command("demo")
    visitor = signed_in("visitor", Club.objects.get(), "organiser")
    assert "150 € in all. Still to pay (3)" in text_of(visitor.get("/c/demo/fees/"))
    assert "Meetings held" in text_of(visitor.get("/c/demo/report/"))
    assert "Aino Esimerkki" in text_of(visitor.get("/c/demo/about/"))
    assert stranger.get("/c/demo/about/").status_code != 200


def test_the_demo_never_replaces_a_real_club(command):
    command("create_club", "demo", "Oikea kerho")
    with pytest.raises(CommandError, match="already a club"):
        command("demo")


def test_a_database_that_a_newer_version_has_used_is_refused(command, tmp_path):
    MigrationRecorder(connection).record_applied("games", "0999_later")
    with pytest.raises(CommandError, match="A newer Korttikerho has used this database"):
        command("backup", tmp_path / "all.zip")
    assert not list(tmp_path.iterdir())


def test_the_migrations_match_the_models(command):
    assert "No changes detected" in command("makemigrations", "--check", "--dry-run")


@pytest.mark.parametrize(("name", "words"), [("serve", ("käynnistää", "vapaa")), ("verify", ("pelilokit", "Viestien"))])
def test_help_is_in_the_terminals_language(tmp_path, name, words):
    finnish, english = (run(tmp_path, name, "--help", LANGUAGE=language).stdout for language in ("fi", "en"))
    assert [(word in finnish, word in english) for word in words] == [(True, False)] * 2
