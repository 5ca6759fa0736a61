"""A form sent again: with the same contents it adds nothing, and with others it is never a silent success."""

from dataclasses import replace
from uuid import uuid4

import pytest

from games.models import Adjustment, Evening, Game, Receipt, Result, Sitting
from tests.doing import by_seat, figures, latest_game, log_text, picks, played, played_log, stored_game, text_of
from tests.tabs import Tab

NOT_SAVED = "this is not saved yet"


def typed_result(client, members):
    tab = Tab(client, f"/c/kerho/record/result/?{picks('skip-bo', members[:2], way='numbers')}")
    return tab, Game, by_seat([0, 3]), by_seat([4, 0])


def deal(client, members):
    sitting = played(members[0].club, members[:2], [0, 1]).sitting
    return Tab(client, f"{sitting.get_absolute_url()}deal/2/0/"), Game, by_seat([0, 3]), by_seat([4, 0])


def slip(client, members):
    first = {"t0-name-0": "Aino", "t0-name-1": "Eino", "t0-number-0": 0, "t0-number-1": 3}
    return Tab(client, "/c/kerho/record/round/"), Game, first, first | {"t0-name-1": "Helmi"}


def slip_of_another_day(client, members):
    tab, made, first, _second = slip(client, members)
    return tab, made, first, first | {"date": "1.9.2025"}


def log(client, members):
    tab = Tab(client, "/c/kerho/record/log/")
    tab.send("text", text=log_text("ristiseiska"))
    return tab, Game, {}, {"text": log_text("ristiseiska", seed=2)}


def match(client, members):
    tab = Tab(client, f"/c/kerho/sittings/start/?{picks('ristiseiska', members)}")
    return tab, Sitting, {"way": "numbers"}, {"way": "numbers", "target": 200}


def bonus(client, members):
    first = {"member": members[0].public_id, "kind": "bonus", "amount": 5, "reason": "Kahvit"}
    return Tab(client, "/c/kerho/league/skip-bo/bonuses/"), Adjustment, first, first | {"amount": 6}


def send(tab, **typed):
    return text_of(tab.send("t0-token" if "t0-name-0" in typed else "token", **typed))


@pytest.mark.parametrize("form", [typed_result, deal, slip, slip_of_another_day, log, match, bonus])
def test_a_page_brought_back_adds_the_same_once_and_something_else_when_asked_again(form, members, organiser):
    tab, made, first, second = form(organiser, members)
    before = made.objects.count()
    for _ in range(2):
        assert NOT_SAVED not in send(tab, stay=True, **first)
    assert NOT_SAVED in send(tab, **second)
    assert made.objects.count() == before + 1
    send(tab, **second)
    assert made.objects.count() == before + 2


def test_a_token_whose_contents_are_not_known_is_not_taken_for_a_resend(members, organiser):
    tab, _made, first, _second = typed_result(organiser, members)
    send(tab, stay=True, **first)
    Receipt.objects.all().delete()  # as after restoring a backup
    assert (NOT_SAVED in send(tab, **first), Game.objects.count()) == (True, 1)


@pytest.mark.parametrize("knows_the_revision", [False, True])
def test_a_second_correction_from_the_same_page_is_told(club, members, organiser, knows_the_revision):
    game = played(club, members[:2], [0, 1])
    tab = Tab(organiser, f"{game.get_absolute_url()}result/")
    for _ in range(2):
        send(tab, stay=True, reason="Väärin", **by_seat([0, 2]))
    seen = {"revision": latest_game().revision} if knows_the_revision else {}
    assert "nothing was saved" in send(tab, reason="Väärin", **by_seat([0, 3]), **seen)
    send(tab)
    assert (figures(game, "cards_left"), Result.objects.count()) == ([0, 3], 3)


def test_a_taps_token_does_not_answer_for_another_tap(club, members, scorer):
    game = stored_game(club, members, replace(played_log("ristiseiska"), entries=()))
    sent = {"token": uuid4(), "revision": game.revision, "seat": 0, "action": "C7"}
    taps = [sent, sent, sent | {"seat": 1}, sent | {"action": "?"}, sent | {"undo": 1}]
    answers = [scorer.post(f"{game.get_absolute_url()}tap/", tap, headers={"HX-Request": "true"}) for tap in taps]
    assert [response.status_code for response in answers] == [200, 200, 409, 409, 409]


@pytest.mark.parametrize("address", ["record/result/", "sittings/start/"])
def test_a_picker_brought_back_leads_other_players_to_a_new_form(members, organiser, address):
    token = uuid4()
    Tab(organiser, f"/c/kerho/{address}?{picks('skip-bo', members[:2], form=token)}").send(
        "token", way="numbers", **by_seat([0, 3])
    )
    tab = Tab(organiser, f"/c/kerho/{address}?{picks('skip-bo', members[2:], form=token)}")
    tab.send("token", way="numbers", **by_seat([0, 3]))
    assert [sitting.members for sitting in Sitting.objects.order_by("pk")] == [members[:2], members[2:]]


def test_two_series_from_one_page_are_two_series(club, organiser):
    tab = Tab(organiser, "/c/kerho/evenings/new/")
    for first, last in (("1.9.2098", "8.9.2098"), ("3.9.2098", "10.9.2098")):
        tab.send("date", stay=True, date=first, until=last)
    assert len(set(Evening.objects.values_list("series"))) == 2
