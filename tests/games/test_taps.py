import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from unittest.mock import Mock
from uuid import uuid4

import pytest
from django.db import OperationalError, connection
from django.db.models import F
from django.test import Client

from games import store
from games.models import Result, revisions
from scoring.verdict import judge
from tests.doing import change, figures, played_log, standings, stored_game, text_of

LOG = played_log("ristiseiska")


def game_at(step, club, members, log=LOG, author=None):
    return stored_game(club, members, replace(log, entries=log.entries[:step]), author)


def tap(client, game, entry=None, **fields):
    game.refresh_from_db()
    move = {"seat": entry.seat, "action": str(entry.action)} if entry else {}
    data = {"token": uuid4(), "revision": game.revision, **move, **fields}
    return client.post(f"{game.get_absolute_url()}tap/", data, headers={"HX-Request": "true"})


def test_tapping_a_whole_game_gives_a_verified_result(club, members, scorer):
    game = game_at(0, club, members)
    for entry in LOG.entries[:-1]:  # the last hand fills itself in
        assert game.current_result() is None
        response = tap(scorer, game, entry)
    assert "The game is over" in text_of(response)
    assert (tuple(figures(game, "score")), game.current_result().evidence) == (judge(LOG).outcome.scores, "verified")


def test_a_retry_is_harmless_even_after_the_game_has_moved_on(club, members, scorer):
    game, first = game_at(0, club, members), {"token": uuid4(), "revision": 0}
    tap(scorer, game, LOG.entries[0], **first)
    tap(scorer, game, LOG.entries[1])
    assert tap(scorer, game, LOG.entries[0], **first).status_code == 200
    assert game.entries() == list(LOG.entries[:2])


def test_a_token_serves_one_tap(club, members, scorer):
    game, token = game_at(0, club, members), uuid4()
    answers = [tap(scorer, game, entry, token=token).status_code for entry in LOG.entries[:2]]
    assert (answers, game.entries()) == ([200, 409], list(LOG.entries[:1]))
    assert tap(scorer, game, LOG.entries[1]).status_code == 200


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"undo": 1, "revision": 0}, "had moved on elsewhere"),
        ({"seat": LOG.entries[1].seat, "action": "SK"}, "does not fit"),
        ({"seat": 9, "action": "pass"}, "could not be understood"),
        ({"seat": 0, "action": "dance"}, "could not be understood"),
        ({"action": "pass"}, "could not be understood"),
        ({"undo": 1, "token": "x"}, "could not be understood"),
    ],
)
def test_a_stale_or_bad_tap_is_told_and_not_applied(club, members, scorer, fields, reason):
    game = game_at(1, club, members)
    response = tap(scorer, game, **fields)
    assert (response.status_code, game.events.count()) == (409, 1)
    assert reason in text_of(response)


@pytest.mark.django_db(transaction=True)
def test_of_many_taps_on_one_revision_at_once_exactly_one_counts(club, members, scorer):
    game = game_at(0, club, members)
    address = f"{game.get_absolute_url()}tap/"

    def open_with_the_seven(seat):
        phone = Client(headers={"HX-Request": "true"})
        phone.cookies = scorer.cookies
        try:
            return phone.post(address, {"token": uuid4(), "revision": 0, "seat": seat % 4, "action": "C7"}).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as phones:
        assert sorted(phones.map(open_with_the_seven, range(8))) == [200] + [409] * 7
    assert game.events.count() == 1


def test_undo_goes_past_the_end_and_all_the_way_back_and_only_adds_events(club, members, scorer):
    game = game_at(None, club, members, author=scorer.user)
    tap(scorer, game, undo=2)
    assert (game.current_result(), standings(club, "ristiseiska")) == (None, [])
    tap(scorer, game, LOG.entries[-2])
    assert [result.change for result in game.results.order_by("version")] == ["recorded", "reopened", "recorded"]
    tap(scorer, game, undo=1000)
    assert (game.entries(), game.events.count()) == ([], len(LOG.entries) + 3)
    assert tap(scorer, game, undo=1).status_code == 409


@pytest.mark.parametrize("since", ["a day", "the next deal", "a correction"])
def test_a_result_that_has_settled_is_corrected_not_undone(club, members, organiser, since):
    game = game_at(None, club, members)
    if since == "a day":
        Result.objects.update(created_at=F("created_at") - timedelta(days=1))
    elif since == "the next deal":
        store.add_game(game.sitting, game.evening, game.setup)
    else:
        change(organiser, game, "result/?way=winner", winner=0, reason="agreed so")
    assert tap(organiser, game, undo=1).status_code == 409


def test_undo_takes_an_illegal_log_back_to_before_its_fault(club, members, scorer):
    game = game_at(None, club, members, replace(LOG, entries=(*LOG.entries[:5], LOG.entries[0], *LOG.entries[5:])))
    assert "The log has a fault" in text_of(scorer.get(f"{game.get_absolute_url()}play/"))
    tap(scorer, game, undo=1)
    assert game.entries() == list(LOG.entries[:5])


def test_stopping_on_time_scores_skip_bo_at_once_and_has_ristiseiska_counted(club, members, scorer):
    game = game_at(60, club, members, played_log("skip-bo"))
    assert "The game is over" in text_of(change(scorer, game, "tap/", action="stop"))
    assert game.current_result().was_stopped
    game = game_at(30, club, members)
    assert "cards left" in text_of(change(scorer, game, "tap/", action="stop"))
    assert game.current_result() is None


def test_giving_up_logging_keeps_the_partial_log(club, members, scorer):
    game = game_at(10, club, members)
    change(scorer, game, "result/", [0, 5, 6, 7], pantti="nobody")
    assert (game.current_result().evidence, game.entries()) == ("reported", list(LOG.entries[:10]))
    assert tap(scorer, game, LOG.entries[10]).status_code == 409


def test_a_watching_page_gets_nothing_until_the_game_changes(club, members, scorer, django_assert_num_queries):
    game = game_at(1, club, members)
    address, htmx = f"{game.get_absolute_url()}play/?seen=1", {"HX-Request": "true"}
    with django_assert_num_queries(4):  # session, user, role, game
        assert scorer.get(address, headers=htmx).status_code == 204
    tap(scorer, game, LOG.entries[1])
    assert 'data-revision="2"' in scorer.get(address, headers=htmx).text


def test_a_tap_goes_on_from_the_last_screen_only_while_nothing_else_has_changed_the_game(club, members, scorer):
    def reads_the_moves(entry):
        spy = Mock(side_effect=lambda execute, *query: execute(*query))
        with connection.execute_wrapper(spy):
            assert tap(scorer, game, entry).status_code == 200
        return any(sql.startswith("SELECT") and '"undoes"' in sql for (_, sql, *_), _ in spy.call_args_list)

    game = game_at(0, club, members)
    scorer.get(f"{game.get_absolute_url()}play/")
    assert not reads_the_moves(LOG.entries[0])
    assert not reads_the_moves(LOG.entries[1])
    game.refresh_from_db()
    store.add_entries(game, LOG.entries[2:4])  # as another server process would
    assert reads_the_moves(LOG.entries[4])
    assert game.entries() == list(LOG.entries[:5])


def test_a_tap_that_could_not_be_saved_leaves_no_trace_in_the_next(club, members, scorer, monkeypatch):
    game = game_at(0, club, members)
    tap(scorer, game, LOG.entries[0])
    with monkeypatch.context() as broken:
        broken.setattr(revisions, "_raise", Mock(side_effect=OperationalError))
        with pytest.raises(OperationalError):
            tap(scorer, game, LOG.entries[1])
    assert tap(scorer, game, LOG.entries[1]).status_code == 200
    assert game.entries() == list(LOG.entries[:2])


def test_a_watcher_gets_the_drawing_that_the_tap_made_unless_it_speaks_another_language(
    club, members, scorer, organiser, django_assert_num_queries
):
    game = game_at(1, club, members)
    address, htmx = f"{game.get_absolute_url()}play/?seen=1", {"HX-Request": "true"}
    drawn = tap(scorer, game, LOG.entries[1]).text
    with django_assert_num_queries(4):
        assert organiser.get(address, headers=htmx).text == drawn
    organiser.cookies["korttikerho_language"] = "fi"
    assert "Vuorossa" in organiser.get(address, headers=htmx).text


def test_a_name_cannot_end_the_script_that_holds_the_keys(club, members, scorer):
    members[0].table_name = "</script><b>"
    members[0].save()
    page = scorer.get(f"{game_at(0, club, members).get_absolute_url()}play/").text
    keys = json.loads(re.search('<script id="key-tree".*?>(.*?)</script>', page)[1])["keys"]
    assert keys["seat-0"]["label"] == "</script><b>: ♣7"


def test_the_youngest_is_suggested_to_start_skip_bo_without_showing_a_year(club, members, scorer):
    for member, year in zip(members, (1944, 1957, 1950), strict=False):
        member.birth_year = year
        member.save()
    page = text_of(scorer.get(f"{game_at(0, club, members, played_log('skip-bo')).get_absolute_url()}play/"))
    assert "Eino the youngest" in page
    assert "1957" not in page


def test_undo_opens_a_game_even_if_its_log_lists_a_hand_that_was_certain(club, members, organiser):
    game = game_at(None, club, members)
    assert "card" in text_of(tap(organiser, game, undo=1))
    assert (game.entries(), game.current_result()) == (list(LOG.entries[:-2]), None)


def test_undoing_a_fault_that_came_after_the_end_scores_the_game(club, members, scorer):
    game = game_at(None, club, members, replace(LOG, entries=(*LOG.entries, LOG.entries[0])))
    assert "The game is over" in text_of(tap(scorer, game, undo=1))


def test_undoing_the_end_is_no_way_round_a_dispute(club, members, scorer):
    game = game_at(None, club, members, played_log("ristiseiska", slips=0.1), scorer.user)
    assert tap(scorer, game, undo=6).status_code == 200
    for address in ("result/?way=winner", "void/"):
        assert change(scorer, game, address, winner=0).status_code == 403
