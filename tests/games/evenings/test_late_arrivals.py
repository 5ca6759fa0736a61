"""What a table's phone sends after the table has moved on is never lost, and never counted twice."""

import pytest

from games import store
from games.models import Game, LateArrival, Placing, Sitting, TableCard
from tests.doing import change, figures, latest_game, text_of
from tests.games.evenings.hosting import Host
from tests.games.sheet_letters import OpenSheet
from tests.tabs import Tab

PHONES, SLIP = [0, 1, 2, 3], [0, 1, 2, 4]


@pytest.fixture
def host(members, organiser):
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    return host


@pytest.fixture
def sheet(host):
    return OpenSheet(host.phone(1), host.sittings()[0])


def counted():
    games = Game.objects.filter(pk__in=Placing.objects.counting().values("result__game")).order_by("pk")
    return [figures(game, "cards_left") for game in games]


def decide(host, **button):
    return Tab(host.client, host.address).send("shown", **button)


def test_in_time_it_simply_counts(sheet):
    assert (sheet.send(PHONES), counted()) == (200, [PHONES])


@pytest.mark.parametrize("reason", ["closed", "redrawn", "entered"])
def test_it_waits_once_however_often_it_is_sent(host, sheet, reason):
    seated = host.sittings()[0].members
    if reason == "closed":
        host.post("close/")
    elif reason == "redrawn":
        host.sittings()[0].delete()
    else:
        host.slips(1, SLIP)
    before, letter = counted(), sheet.letter(PHONES)
    assert [sheet.post(letter), sheet.post(letter)] == [202, 202]
    assert (LateArrival.objects.get().reason, counted(), latest_game().sitting.members) == (reason, before, seated)
    assert "Waiting for your decision" in text_of(host.client.get("/c/kerho/"))
    host.client.post(f"{latest_game().get_absolute_url()}decide/", {"shown": shown(host)})
    assert (sheet.post(letter), counted()) == (200, [*before, PHONES])


def shown(host):
    return host.client.get(latest_game().get_absolute_url()).context["to_approve"][0].late.shown


def test_counted_after_closing_it_is_its_tables_result(host, sheet):
    host.post("close/")
    assert (sheet.send(PHONES), sheet.reply.text) == (202, "")
    assert "Results still missing" not in text_of(decide(host))
    assert (Sitting.objects.count(), latest_game().sitting.table) == (1, 1)


def test_it_goes_to_its_players_new_table_in_their_old_seats(host, sheet):
    table = host.sittings()[0]
    seated = table.members
    store.reseat(table, seated[::-1])
    sheet.send(PHONES)
    decide(host)
    assert (Sitting.objects.get().members, counted()) == (seated, [PHONES])


def test_a_slip_typed_after_she_looked_makes_her_look_again(host, sheet):
    host.post("close/")
    sheet.send(PHONES)
    stale = Tab(host.client, host.address)
    host.slips(1, PHONES)
    page = text_of(stale.send("shown"))
    assert ("nothing was decided" in page, "Already entered: the same result" in page, counted()) == (
        True,
        True,
        [PHONES],
    )


def test_it_can_take_the_slips_place(host, sheet):
    host.slips(1, SLIP)
    slip = latest_game()
    sheet.send(PHONES)
    tab = Tab(host.client, host.address)
    decide(host, **{"instead-of": slip.public_id})
    assert "decided already" in text_of(tab.send("shown"))
    assert counted() == [PHONES]


def test_left_out_it_can_be_brought_back_to_wait_again(host, sheet):
    host.slips(1, SLIP)
    sheet.send(PHONES)
    assert "came late" not in text_of(decide(host, **{"leave-out": ""}))
    change(host.client, latest_game(), "restore/")
    assert ("came late" in host.page(), counted()) == (True, [SLIP])


def test_nothing_but_her_decision_makes_it_count(host, sheet, scorer):
    host.slips(1, SLIP)
    sheet.send(PHONES)
    for client, address in (
        (host.client, "approve/"),
        (host.client, "result/"),
        (scorer, "approve/"),
        (scorer, "decide/"),
    ):
        assert change(client, latest_game(), address, PHONES, reason="x", seat=1).status_code in (403, 404)
    assert counted() == [SLIP]


def test_a_mending_that_comes_after_closing_waits_beside_what_it_mends(host, sheet):
    sheet.send(SLIP)
    first = latest_game()
    host.post("close/")
    assert (sheet.mend(first, PHONES), counted()) == (202, [SLIP])
    decide(host, **{"instead-of": first.public_id})
    assert counted() == [PHONES]


def test_an_impossible_deal_goes_back_to_the_phone_even_when_late(host, sheet):
    host.post("close/")
    assert (sheet.send([0, 1, 2, 99]), Game.objects.count()) == (422, 0)


def test_an_ended_pass_delivers_only_for_a_sheet_it_was_shown_and_while_its_card_stands(host, sheet):
    host.post("close/")
    assert [sheet.send(PHONES, seen=seen) for seen in ("", sheet.seen[:-2])] == [404, 404]
    TableCard.objects.get().replace()
    assert (sheet.send(PHONES), Game.objects.count()) == (403, 0)
