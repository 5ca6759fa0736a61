"""What a notepad sends. tests/browser/test_notepad.py has the phone's side."""

import json
import re
from dataclasses import replace
from uuid import uuid4

import pytest
from django.test import Client

from games import store
from games.deals.late.seen import Seen
from games.models import Game, LateArrival
from scoring import read_log
from scoring.verdict import judge
from tests.doing import change, figures, played, played_log, record, stored_game, text_of
from tests.games.evenings.hosting import Host
from tests.games.test_taps import tap

OPENED = read_log("game = ristiseiska\nplayers = A, B, C, D\nA: C7\nB: C6\nC: C8")
WHOLE = played_log("skip-bo", stock=3)
MOVES = [entry for entry in WHOLE.entries if entry.action.is_move]
NOTES = [f"{seat}:{action}" for seat, action in MOVES]


class Notepad:
    def __init__(self, client, game):
        game = Game.objects.get(pk=game.pk)
        self.client, self.address = client, f"{game.get_absolute_url()}notes/"
        self.fields = {"notepad": uuid4(), "version": 0, "revision": game.revision, "undo": 0, "over": 0}
        self.fields["seen"] = Seen.of(game.sitting).signed

    def send(self, *notes, **fields):
        self.fields["version"] += 1
        lines = "\n".join(note if ":" in note else f":{note}" for note in notes)
        return self.client.post(self.address, {**self.fields, "notes": lines, **fields}, headers={"HX-Request": "true"})


def stop_of(response):
    assert response.status_code == 409
    return json.loads(re.search(r'id="notepad-stop"[^>]*>(.*?)</script>', response.text)[1])


def added(game):
    return [f"{seat}: {action}" for seat, action in game.entries()[3:]]


def play(client, game, seat, action):
    tap(client, game, game.setup.game.read_entry(seat, action))


@pytest.fixture
def game(club, members):
    return stored_game(club, members, OPENED)


@pytest.fixture
def unplayed(club, members):
    return stored_game(club, members, replace(WHOLE, entries=()))


def test_the_game_follows_the_newest_version_in_whatever_order_they_come(scorer, game):
    pad = Notepad(scorer, game)
    pad.send("C5", "pass")
    pad.send("C5", "H7", "C9", version=3)
    assert pad.send("C5", version=2).status_code == pad.send("C5", "H7", "C9", version=3).status_code == 200
    assert (added(game), game.events.count()) == (["3: C5", "0: H7", "1: C9"], 8)


@pytest.mark.parametrize("had_arrived", [True, False])
def test_an_unanswered_tap_can_be_taken_back_whether_or_not_it_had_arrived(scorer, game, had_arrived):
    pad = Notepad(scorer, game)
    if had_arrived:
        tap(scorer, game, game.setup.game.read_entry(3, "C5"), token=pad.fields["notepad"])
    pad.send("H7", undo=1)
    assert [f"{seat}: {action}" for seat, action in game.entries()[2:]] == ["2: H7"]


def test_notes_are_saved_up_to_the_first_that_cannot_be(scorer, game):
    stop = stop_of(Notepad(scorer, game).send("C5", "pass", "S9", "C4"))
    assert (stop["kind"], stop["at"], stop["read"]) == ("fault", 2, ["Toivo: ♣5", "Aino: pass"])
    assert "Eino" in stop["why"]
    assert added(game) == ["3: C5", "0: pass"]


def test_a_fault_after_the_end_keeps_the_result_back_until_it_is_mended(scorer, unplayed):
    pad = Notepad(scorer, unplayed)
    pad.send(*NOTES)
    assert stop_of(pad.send(*NOTES, "hand 1 > d1"))["at"] == len(NOTES)
    assert unplayed.current_result() is None
    pad.send(*NOTES)
    assert (unplayed.entries(), unplayed.current_result().evidence) == (MOVES, "verified")


def test_moves_that_another_phone_logged_too_count_once(scorer, game):
    shorter, longer = Notepad(scorer, game), Notepad(scorer, game)
    play(scorer, game, 3, "C5")
    play(scorer, game, 0, "pass")
    assert "gone on elsewhere" in text_of(shorter.send("C5"))
    longer.send("C5", "pass", "H7")
    assert added(game) == ["3: C5", "0: pass", "1: H7"]


def test_another_phones_moves_give_way_only_when_the_scorer_has_seen_them(scorer, game):
    pad = Notepad(scorer, game)
    play(scorer, game, 3, "C5")
    play(scorer, game, 0, "pass")
    stop = stop_of(pad.send("C5", "H7"))
    assert (stop["kind"], stop["at"], "Aino: pass" in stop["why"]) == ("others", 1, True)
    play(scorer, game, 1, "pass")
    stop = stop_of(pad.send("C5", "H7", over=stop["revision"]))
    assert added(game) == ["3: C5", "0: pass", "1: pass"]
    pad.send("C5", "H7", over=stop["revision"])
    assert added(game) == ["3: C5", "0: H7"]


def test_notes_do_not_bring_back_what_was_undone_nor_follow_moves_that_a_backup_lacks(scorer, game):
    pad = Notepad(scorer, game)
    assert stop_of(pad.send("C5", revision=9))["kind"] == "gone"
    tap(scorer, game, undo=1)
    assert stop_of(pad.send("C5"))["kind"] == "gone"
    assert len(game.entries()) == 2


@pytest.mark.parametrize("fields", [{"version": "x"}, {"undo": -1}, {"revision": 10**30}, {"notes": "²:\n:<b>"}])
def test_nonsense_is_refused_and_changes_nothing(scorer, game, fields):
    response = Notepad(scorer, game).send("C5", **fields)
    assert (response.status_code in (400, 409), game.events.count()) == (True, 3)


def test_notes_for_a_game_whose_slip_was_typed_wait_as_one_copy(scorer, organiser, unplayed):
    pad = Notepad(scorer, unplayed)
    change(organiser, unplayed, "result/?way=numbers", [0, 1, 2, 3])
    for count in (2, 1, len(NOTES), len(NOTES)):
        assert pad.send(*NOTES[:count]).status_code == 202
    late = LateArrival.objects.get()
    assert (late.reason, late.game.entries(), late.game.current_result().is_awaited) == ("entered", MOVES, True)
    assert (figures(unplayed, "cards_left"), unplayed.entries()) == ([0, 1, 2, 3], [])


def test_a_mere_undo_of_a_game_that_has_been_given_a_result_is_told_and_not_kept(scorer, organiser, game):
    pad = Notepad(scorer, game)
    change(organiser, game, "result/?way=winner", winner=0)
    assert "gone on elsewhere" in text_of(pad.send(undo=1))
    assert (len(game.entries()), LateArrival.objects.count()) == (3, 0)


@pytest.fixture
def host(organiser, members):
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    store.add_game(host.sittings()[0], host.evening, WHOLE.setup)
    return host


def test_a_tables_notes_are_judged_and_then_wait_if_the_evening_has_closed(host):
    game = Game.objects.get()
    pad = Notepad(host.phone(1), game)
    assert pad.send(NOTES[0]).status_code == 200
    host.post("close/")
    assert stop_of(pad.send(NOTES[0], "d4 12 > b1"))["at"] == 1
    assert "sent to the leader" in text_of(pad.send(*NOTES))
    late = LateArrival.objects.get()
    assert (late.reason, late.table, late.game.entries(), game.entries()) == ("closed", 1, MOVES, MOVES[:1])


@pytest.mark.parametrize("is_the_same", [True, False])
def test_the_same_result_typed_beside_the_open_game_is_not_counted_twice(host, is_the_same):
    game, left = Game.objects.get(), judge(WHOLE).outcome.left
    numbers, today = left if is_the_same else [*left[1:], left[0]], f"{host.evening.date:%d.%m.%Y}"
    record(host.client, "skip-bo", game.sitting.members, numbers, date=today)
    assert Game.objects.count() == 2
    Notepad(host.phone(1), game).send(*NOTES)
    assert (LateArrival.objects.exists(), game.current_result() is None) == (is_the_same, is_the_same)


def test_notes_wait_if_the_tables_slip_was_typed_with_other_players(host, members):
    game, other = Game.objects.get(), host.sittings()[0]
    at = store.add_sitting(host.evening, WHOLE.setup.game, members[:3], **other.at_table)
    played(host.evening.club, members[:3], [0, 1, 2], host.evening.date.isoformat(), at=at)
    assert Notepad(host.phone(1), game).send(*NOTES).status_code == 202


def test_a_copy_that_was_left_out_stays_so_and_only_new_notes_are_put_to_her_again(host):
    pad = Notepad(host.phone(1), Game.objects.get())
    host.post("close/")
    pad.send(*NOTES[:2])
    store.add_version(first := LateArrival.objects.get().game, is_void=True)
    for notes, copies in ((NOTES[:2], 1), (NOTES, 2), (NOTES, 2)):
        pad.send(*notes)
        assert (LateArrival.objects.count(), first.entries()) == (copies, MOVES[:2])


def test_a_phone_reaches_no_game_that_its_page_has_not_shown(host, game):
    own = Notepad(host.phone(1), Game.objects.exclude(pk=game.pk).get())
    for seen in (own.fields["seen"], "made up"):
        assert Notepad(host.phone(1), game).send("C5", seen=seen).status_code == 404
    Notepad(Client(), game).send("C5")
    assert (added(game), LateArrival.objects.count()) == ([], 0)
