"""One table's games, entered on both computers."""

import pytest

from games.models import Game
from tests.doing import change, figures, text_of
from tests.games.evenings.hosting import Host, slips
from tests.korttikerho.backups.turns import after_a_turn, answer, take_back, undo


@pytest.fixture
def host(organiser, members):
    host = Host(organiser)
    host.arrive(*members)
    return host


@pytest.fixture
def table(host):
    """With one deal that both computers have."""
    host.draw()
    deal(host, 1)
    return host


def deal(host, *lasts):
    for last in lasts:
        host.slips(1, [0, 1, 1, last], **{"t0-games_seen": Game.objects.count()})


def sheet():
    return [(game.deal_number, figures(game, "cards_left")[3]) for game in Game.objects.order_by("deal_number")]


def correct(organiser, last):
    change(organiser, Game.objects.get(deal_number=1), "result/", [0, 1, 1, last], reason="Väärin")


@pytest.mark.parametrize(("choice", "lasts"), [("here", [1, 2, 3]), ("there", [1, 2, 7, 8]), ("both", [1, 2, 3, 7, 8])])
def test_only_the_deals_that_differ_are_asked_about(table, organiser, choice, lasts):
    deputys = after_a_turn(organiser, lambda: deal(table, 2, 7, 8))
    deal(table, 2, 3)
    page = take_back(organiser, deputys)
    assert ("round 1, table 1" in text_of(page), text_of(page).count(" 0, ")) == (True, 3)
    told = text_of(answer(organiser, page, choice))
    assert (sheet(), "no longer on this computer" in told) == (list(enumerate(lasts, 1)), choice == "there")
    undo(organiser)
    assert sheet() == [(1, 1), (2, 2), (3, 3)]


def test_a_correction_here_and_a_new_deal_there_both_stay(table, organiser):
    deputys = after_a_turn(organiser, lambda: deal(table, 7))
    correct(organiser, 5)
    take_back(organiser, deputys)
    assert sheet() == [(1, 5), (2, 7)]


def test_a_dispute_about_one_deal_costs_no_other(table, organiser):
    deputys = after_a_turn(organiser, lambda: (correct(organiser, 6), deal(table, 7)))
    correct(organiser, 5)
    answer(organiser, take_back(organiser, deputys), "here")
    assert sheet() == [(1, 5), (2, 7)]


def test_the_same_slip_typed_on_both_for_a_drawn_table_is_one_game(host, organiser):
    host.draw()
    deputys = after_a_turn(organiser, lambda: deal(host, 4))
    deal(host, 4)
    assert ("is brought in" in text_of(take_back(organiser, deputys)), sheet()) == (True, [(1, 4)])


def test_a_result_from_one_computer_fills_the_table_that_the_other_only_drew(host, organiser, members):
    slip = slips((None, list(map(str, members)), [0, 1, 1, 4]))
    deputys = after_a_turn(organiser, lambda: host.post("rounds/1/results/", **slip))
    host.draw()
    take_back(organiser, deputys)
    assert (sheet(), len(host.sittings())) == ([(1, 4)], 1)
