from datetime import date
from random import Random

import pytest
from django.db import transaction

from clubs.models import Club, Member
from games import store
from games.models import Adjustment, Evening, Game
from scoring.outcome import Ending, Outcome
from scoring.registry import GAMES
from scoring.reported import Report, from_order, from_ruling, from_winner
from tests.doing import change, played, played_log, stored_game

pytestmark = pytest.mark.usefixtures("workbooks_in_process")


def everything_in(club, key):
    games = Game.objects.filter(evening__club=club, sitting__game_key=key, results__is_current=True)
    return [
        (
            game.evening.date,
            game.evening.kind,
            (game.sitting.round, game.sitting.table, game.sitting.target, game.deal_number, game.rules),
            [(member.given_name, member.family_name, member.namesake) for member in game.sitting.members],
            ((result := game.current_result()).ending, result.token_seat),
            list(result.placings.order_by("seat").values_list("place", "score", "cards_left")),
        )
        for game in games.order_by("evening__date", "evening__kind", "order")
    ]


@transaction.atomic
def every_kind_of_game(club, members, key):
    card_game, random = GAMES[key], Random(1)
    people = [*members, Member.add(club, members[0].name)]
    people.append(Member.objects.create(club=club, given_name="Koski, vanhempi", family_name="Ala Aino"))
    rules = {"stock": 35} if key == "skip-bo" else {"pantti-value": 50, "winner-pays-pantti": "yes"}
    usual, house_setup = card_game.setup(3), card_game.setup(3, rules)
    outcomes = [
        (usual, card_game.score_report(usual, Report((0, 7, 12), {"pantti": 1}))),
        (house_setup, card_game.score_report(house_setup, Report((33, 0, 4), {"pantti": 1}))),
        (usual, card_game.score_report(usual, Report((3, 3, 9), stopped=True))),
        (usual, from_winner(2)),
        (usual, from_winner(0, stopped=True)),
        (usual, from_order((2, 1, 2))),
        (usual, from_order((1, 1, 3), stopped=True)),
        (usual, from_ruling((7, 7, 7), low_score_wins=card_game.low_score_wins)),
        (usual, Outcome(Ending.PLAYED_OUT, (1,), scores=(0, 90, 0)) if key == "skip-bo" else from_winner(1)),
    ]
    for day, kind in ((2, "league"), (2, "tournament"), (9, "friendly")):
        evening = Evening.objects.create(club=club, date=date(2025, 9, day), kind=kind)
        for number, (setup, outcome) in enumerate(outcomes):
            where = {"round": number + 1, "table": 2} if number < 4 else {}
            sitting = store.add_sitting(evening, card_game, random.sample(people, 3), **where)
            store.add_result(store.add_game(sitting, evening, setup), outcome, evidence="reported")
    match = played(club, members[:2], [0, 9], "2025-10-01", key, target=200).sitting
    for day in ("2025-10-01", "2025-10-08"):
        played(club, members[:2], [0, 9], day, key, at=match)
    stored_game(club, members, played_log(key))


@pytest.mark.parametrize(
    ("key", "suffix", "language"),
    [("skip-bo", "csv", "fi"), ("skip-bo", "xlsx", "en"), ("ristiseiska", "csv", "en"), ("ristiseiska", "xlsx", "fi")],
)
def test_an_export_imports_as_the_same_games(club, members, command, tmp_path, monkeypatch, key, suffix, language):
    every_kind_of_game(club, members, key)
    other, file = Club.objects.create(slug="other", name="Toinen"), tmp_path / f"games.{suffix}"
    with monkeypatch.context() as patch:
        patch.setenv("LANGUAGE", language)
        command("export_results", "kerho", "--game", key, "--format", suffix, "--output", file)
    assert "was not read" not in command("import_results", "other", file, "--game", key)
    assert everything_in(other, key) == everything_in(club, key)
    for slug in ("kerho", "other"):
        assert "Games added: 0.\nAlready here, and left out: 31." in command(
            "import_results", slug, file, "--game", key
        )


def test_totals_of_evenings_go_along(club, members, command, tmp_path):
    (file := tmp_path / "a.csv").write_text("Date;Name;Games;Wins\n9.9.2025;Aino Esimerkki;4;0", "utf-8")
    command("import_results", "kerho", file, "--game", "skip-bo")
    played(club, members[:2], [0, 3])
    command("export_results", "kerho", "--game", "skip-bo", "--format", "csv", "--output", file)
    Club.objects.create(slug="other", name="Toinen")
    assert command("import_results", "other", file, "--game", "skip-bo").endswith("added: 1.\nGames added: 1.\n")
    assert list(Adjustment.objects.values_list("games", "wins", "points")) == [(4, 0, None)] * 2


def test_only_the_periods_games_that_count_are_written(club, members, organiser, command):
    games = [played(club, members[:2], [0, day], f"2025-09-0{day}") for day in (1, 2, 3, 4)]
    played(club, members[:2], [0, 5], "2025-09-02", "ristiseiska")
    change(organiser, games[2], "void/", reason="Väärin")
    text = command(
        "export_results", "kerho", "--game", "skippo", "--from", "2.9.2025", "--to", "3.9.2025", "--format", "csv"
    )
    assert text.splitlines() == [
        "\ufeffDate;Kind of evening;Card game;Game number;Round;Table;"
        "Player;Family name;Place;Points;Cards left;How it ended",
        "2.9.2025;Club evening;Skip-Bo;1;;;Aino Esimerkki;Esimerkki;1;35;0;Played to the end",
        "2.9.2025;Club evening;Skip-Bo;1;;;Eino Kokeilu;Kokeilu;2;0;2;Played to the end",
    ]
    assert "/c/kerho/games/export/" in organiser.get("/c/kerho/games/").text
    query = {"game": "skip-bo", "first": "2.9.2025", "last": "3.9.2025", "format": "csv"}
    assert organiser.get("/c/kerho/games/export/", query).content.decode() == text
    assert "before the first" in organiser.get("/c/kerho/games/export/", query | {"last": "1.9.2025"}).text


def test_an_empty_period_is_told_on_the_page_and_is_headings_to_a_program(club, members, organiser):
    played(club, members[:2], [0, 2])
    query = {"game": "skip-bo", "first": "3.9.2025", "format": "csv"}
    assert len(organiser.get("/c/kerho/games/export/", query).text.splitlines()) == 1
    page = organiser.get("/c/kerho/games/export/", query | {"asks": "on"}).text
    assert ("There are no games on these days" in page, 'name="asks"' in page) == (True, True)


def test_the_empty_games_page_offers_an_organiser_the_import(organiser, scorer):
    assert ["/c/kerho/import/" in client.get("/c/kerho/games/").text for client in (organiser, scorer)] == [True, False]
