from uuid import uuid4

import pytest

from games.deals.sittings.sheet import ScoreSheet, unfinished_matches
from games.models import ClubSettings, Game, Sitting
from tests.doing import by_seat, change, latest_game, picks, record, set_rules, text_of


def start(client, game_key, members, **fields):
    data = {"token": uuid4(), "deals_made": 0, "dealer": 0, "target": 0, "way": "numbers", **fields}
    return client.post(f"/c/kerho/sittings/start/?{picks(game_key, members)}", data)


def sheet():
    return ScoreSheet(Sitting.objects.get())


def deal_again(client, way="numbers", **fields):
    data = {"token": uuid4(), "deals_made": sheet().deals_made, "dealer": sheet().next_dealer, "way": way, **fields}
    return client.post(sheet().sitting.get_absolute_url(), data)


def enter(client, address, values, **fields):
    data = {"token": uuid4(), "date": "1.9.2025", "pantti": "nobody", **by_seat(values), **fields}
    return client.post(address, data, follow=True)


@pytest.fixture
def match(members, scorer):
    enter(scorer, start(scorer, "ristiseiska", members[:3], target=100).url, [0, 60, 10])
    return Sitting.objects.get()


def test_a_match_runs_over_days_and_ways_until_someone_reaches_the_target(club, match, scorer):
    assert list(unfinished_matches(club)) == [match]
    enter(scorer, deal_again(scorer, "cards").url, [["SK"], ["HK"], []], date="8.9.2025")
    response = enter(scorer, deal_again(scorer).url, [0, 27, 3], date="15.9.2025")
    assert [deal.totals for deal in sheet().deals] == [(0, 60, 10), (13, 73, 10), (13, 100, 13)]
    assert "1. Aino Esimerkki 13 1. Helmi Mallinen 13 3. Eino Kokeilu 100" in text_of(response)
    assert [game.dealer for game in Game.objects.order_by("pk")] == [0, 1, 2]
    assert (list(unfinished_matches(club)), response.context["form"]) == ([], None)


def test_in_skip_bo_the_first_to_500_wins(members, scorer):
    address = start(scorer, "skip-bo", members, target=500).url
    enter(scorer, address, [0, 30, 30, 30])
    assert sheet().match.places is None
    enter(scorer, deal_again(scorer).url, [1, 0, 1, 1])
    enter(scorer, deal_again(scorer).url, [0, 1, 1, 1])
    assert (sheet().match.totals, sheet().match.places) == ((515, 40, 0, 0), (1, 2, 3, 3))


def test_a_correction_can_end_a_match_earlier_and_a_void_can_reopen_it(match, scorer, organiser):
    first = latest_game()
    enter(scorer, deal_again(scorer).url, [20, 5, 0])
    change(organiser, first, "result/", [0, 100, 10], pantti="nobody", reason="misread")
    assert (sheet().match.places, sheet().deals[1].totals) == ((1, 3, 2), None)
    change(organiser, first, "void/", reason="misdeal")
    assert (sheet().match.totals, sheet().match.places) == ((20, 5, 0), None)


def test_a_match_keeps_the_rules_it_began_with(club, match, scorer):
    set_rules(club, "ristiseiska", rules={"pantti-value": 5})
    enter(scorer, deal_again(scorer).url, [0, 1, 1], pantti=1)
    assert sheet().match.totals == (0, 86, 11)


def test_two_phones_dealing_again_join_one_game(match, scorer, organiser):
    first, second = deal_again(scorer, "moves"), deal_again(organiser, "moves", deals_made=1)
    assert first.url == second.url == f"{latest_game().get_absolute_url()}play/"
    assert Game.objects.count() == 2


def test_two_phones_entering_one_deal_add_it_once_and_lose_nothing(match, scorer, organiser):
    address = deal_again(scorer).url
    enter(scorer, address, [5, 0, 5])
    response = enter(organiser, address, [7, 0, 7])
    assert "Someone else has just entered a deal" in text_of(response)
    assert Game.objects.count() == 2
    enter(organiser, response.context["address"], [7, 0, 7])
    assert sheet().match.totals == (12, 60, 22)


def test_a_double_click_starts_one_sitting(members, scorer):
    token = uuid4()
    addresses = {start(scorer, "skip-bo", members, token=token, way="moves").url for _ in range(2)}
    assert (len(addresses), Sitting.objects.count(), Game.objects.count()) == (1, 1, 1)


def test_any_game_can_be_dealt_again_and_a_sheet_without_numbers_counts_wins(members, scorer):
    record(scorer, "skip-bo", members[:2], way="winner", winner=1)
    response = enter(scorer, deal_again(scorer, "order").url, [2, 1])
    assert "Wins 0 2" in text_of(response)


def test_coming_back_to_the_start_of_a_table_leads_to_that_table(members, scorer):
    token = uuid4()
    start(scorer, "skip-bo", members, token=token, way="moves")
    address = f"/c/kerho/sittings/start/?{picks('skip-bo', members)}"
    assert scorer.get(f"{address}&form={token}").url == Sitting.objects.get().get_absolute_url()
    assert "Did you mean to go on" in text_of(scorer.get(address))


def test_an_unapproved_deal_does_not_decide_a_match(club, match, scorer):
    ClubSettings.objects.update(approver="leader")
    assert "Awaits approval" in text_of(enter(scorer, deal_again(scorer).url, [0, 60, 10]))
    assert (sheet().match.totals, sheet().final) == ((0, 60, 10), None)
