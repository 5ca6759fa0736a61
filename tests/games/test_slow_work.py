"""Slow work is done outside the write lock, bears what others write meanwhile, and writes in bulk."""

from contextlib import contextmanager
from datetime import date, timedelta
from itertools import count

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from clubs.models import Member
from games.evenings.seating import draw
from games.imports import saving
from games.leagues import stored_totals
from games.leagues.history import history_of
from games.leagues.players import rating_updates, ratings
from games.models import Evening, RatedEvening, Rating, ResultImport, Sitting, TableCard
from tests.doing import played, set_league
from tests.games.evenings.hosting import Host


@pytest.fixture
def unlocked(monkeypatch, db):
    """Watches a slow function: it must not run in a transaction. `meanwhile` runs before its first call."""
    depth = len(connection.atomic_blocks)

    def watch(module, name, meanwhile=lambda: None):
        slow, calls = getattr(module, name), []

        def watched(*args):
            assert len(connection.atomic_blocks) == depth
            calls.append(args)
            if len(calls) == 1:
                meanwhile()
            return slow(*args)

        monkeypatch.setattr(module, name, watched)
        return calls

    return watch


def weeks_of_games(club, members, weeks):
    days = (date(2025, 1, 7) + timedelta(weeks=week) for week in range(weeks))
    return [played(club, members[day.day % 2 :][:3], [0, 1, 2], day.isoformat()) for day in days]


@pytest.mark.parametrize("meanwhile", ["nothing", "another visitor", "an evening is deleted"])
def test_ratings_are_made_a_few_evenings_at_a_time(club, members, unlocked, monkeypatch, meanwhile):
    def rated():
        return ratings.Ratings(history_of(club, "skip-bo")).of(members[1])

    games = weeks_of_games(club, members, 5)
    monkeypatch.setattr(rating_updates, "_EVENINGS_A_WRITE", 2)
    others = {"nothing": lambda: None, "another visitor": rated, "an evening is deleted": lambda: remove(games[1])}
    unlocked(rating_updates, "after_evening", others[meanwhile])
    found = rated()
    RatedEvening.objects.all().delete()
    monkeypatch.setattr(rating_updates, "_EVENINGS_A_WRITE", 100)
    assert (found, len(found)) == (rated(), Evening.objects.count())


def remove(game):
    game.delete()
    game.evening.delete()


def test_deciding_on_a_champion_adds_up_outside_the_lock(club, members, organiser, unlocked):
    played(club, members[:2], [0, 1])
    organiser.post("/c/kerho/league/skip-bo/close/")
    played(club, members[1:3], [0, 9])
    calls = unlocked(stored_totals, "evening_totals")
    page = organiser.post("/c/kerho/league/skip-bo/decide/", {"leader": members[1].public_id, "crown": ""}, follow=True)
    assert (page.context["title"].champions, len(calls)) == ([members[1]], 1)


@contextmanager
def before_query(number, action):
    """Another request's write lands just before that query, of those made outside a transaction."""
    depth, numbers, done = len(connection.atomic_blocks), count(), []

    def wrapper(execute, *query):
        if not done and len(connection.atomic_blocks) == depth and next(numbers) == number:
            done.append(True)
            action()
        return execute(*query)

    with connection.execute_wrapper(wrapper):
        yield done


@pytest.mark.parametrize(
    "page",
    [
        "players/",
        "players/{0}/",
        "players/{0}/against/{1}/",
        "records/",
        "league/skip-bo/",
        "league/skip-bo/players/{0}/",
    ],
)
def test_a_page_bears_an_import_being_undone_at_any_moment(club, members, organiser, command, tmp_path, page):
    set_league(club, "skip-bo", ranking=["wins", "head-to-head"])
    played(club, members[1:3], [0, 1])
    games = [
        ("9.9.", members[0], members[1]),
        ("16.9.", "Ville Vieras", members[0]),
        ("23.9.", "Ville Vieras", members[0]),
    ]
    rows = [f"{day}2025;{player};{left}" for day, *players in games for left, player in enumerate(players)]
    (file := tmp_path / "old.csv").write_text("\n".join(["Date;Player;Cards left", *rows]))
    command("import_results", "kerho", file, "--game", "skip-bo")
    address = "/c/kerho/" + page.format(members[0].public_id, members[1].public_id)
    organiser.get(address)
    RatedEvening.objects.all().delete()
    assert Evening.objects.count() == 4
    for number in count(3):  # after the session, the user and the role
        with transaction.atomic():
            with before_query(number, lambda: saving.undo(ResultImport.objects.get())) as done:
                assert organiser.get(address).status_code in (200, 302)
            assert not RatedEvening.objects.exclude(evening__in=Evening.objects.all()).exists()
            assert not Rating.objects.exclude(member__in=Member.objects.all()).exists()
            transaction.set_rollback(True)
        if not done:
            break


def crowd(club, organiser, size):
    host = Host(organiser)
    Member.objects.bulk_create(
        Member(club=club, given_name=f"Pelaaja {number}") for number in range(club.members.count(), size)
    )
    return host, list(club.members.values_list("public_id", flat=True))


def test_a_draws_queries_do_not_grow_with_the_players(club, organiser):
    def queries(size):
        Evening.objects.all().delete()
        host, ids = crowd(club, organiser, size)
        choices = {f"plays-{public_id}": "skip-bo" for public_id in ids}
        with CaptureQueriesContext(connection) as made:
            organiser.post(f"{host.address}rounds/1/draw/", {"game": "skip-bo", "present": ids, "rounds": 2, **choices})
        total = len(made)
        assert Sitting.objects.count() == size // 2
        return total

    assert queries(8) == queries(40)


def test_a_draw_is_planned_outside_the_lock_and_again_if_someone_leaves_meanwhile(club, members, organiser, unlocked):
    host = Host(organiser)
    host.arrive(*members)
    unlocked(draw, "plan", lambda: host.leave(members[0]))
    host.draw()
    assert set(host.tables()[1]) == set(members[1:])


def test_of_two_draws_at_once_the_first_to_finish_stands(club, members, organiser, unlocked):
    host, first = Host(organiser), []
    host.arrive(*members)
    unlocked(draw, "plan", lambda: (host.draw(), first.extend(host.sittings())))
    host.draw()
    assert host.sittings() == first != []


def test_a_result_that_comes_while_its_round_is_drawn_again_is_kept(club, members, organiser, unlocked):
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    unlocked(draw, "plan", lambda: host.slips(1, [0, 1, 2, 3]))
    assert "That round has begun" in host.draw(again="").text
    assert host.sittings()[0].games.count() == 1


def test_table_cards_are_made_in_bulk(club, organiser):
    def queries(tables):
        with CaptureQueriesContext(connection) as made:
            assert [card.number for card in TableCard.up_to(club, tables)] == list(range(1, tables + 1))
        return len(made)

    assert queries(2) == queries(60)


def test_a_card_whose_code_is_taken_gets_another(club, monkeypatch):
    numbers = iter([7, 7, 8])
    monkeypatch.setattr("games.models.table_cards.secrets.randbelow", lambda _: next(numbers))
    assert {card.code for card in TableCard.up_to(club, 2)} == {"00000007", "00000008"}
