import html
import re
from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.db.models import F

from clubs.files.dates import written
from games import store
from games.deals.sittings.listing import unfinished_matches
from games.deals.sittings.sheet import ScoreSheet
from games.models import ClubSettings, Evening, Game, Sitting
from scoring.registry import GAMES
from tests.doing import by_seat, change, latest_game, picks, played, record, set_rules, standings, text_of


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


def shown_date(client):
    return client.get(deal_again(client).url).context["details"]["date"].value()


def test_a_match_typed_from_paper_keeps_its_date_until_another_day(club, match, scorer):
    assert (shown_date(scorer), str(match.evening.date)) == ("1.9.2025", "2025-09-01")
    assert list(Evening.objects.in_calendar(club)) == [match.evening]
    Game.objects.update(entered_at=F("entered_at") - timedelta(days=1))
    assert shown_date(scorer) == written(club.today())
    assert "The previous deal was played on 1.9.2025." in text_of(scorer.get(deal_again(scorer).url))


def test_dealing_again_at_an_old_rounds_table_is_todays_game(club, members, scorer):
    old = played(club, members, [0, 1, 2, 3], round=1, table=1)
    assert shown_date(scorer) == written(club.today())
    deal_again(scorer, "moves")
    assert (latest_game().evening.date, Sitting.objects.get().evening) == (club.today(), old.evening)
    assert "2.9.2025 1 " in text_of(scorer.get(old.sitting.get_absolute_url()))


def test_an_old_table_that_owes_its_result_says_where_that_goes(club, members, scorer):
    evening = Evening.objects.create(club=club, date=date(2025, 9, 2), round=1)
    store.add_sitting(evening, GAMES["skip-bo"], members, round=1, table=1)
    address = deal_again(scorer).url
    assert "This result goes to Club evening 2.9.2025, round 1." in text_of(scorer.get(address))
    enter(scorer, address, [0, 1, 2, 3])
    assert latest_game().evening == evening


@pytest.mark.parametrize(("way", "answers"), [("winner", {"winner": 0}), ("order", by_seat([1, 2, 3]))])
def test_a_match_deal_without_points_is_warned_of_before_and_after(match, scorer, way, answers):
    address = deal_again(scorer, way).url
    assert "adds nothing to the match" in text_of(scorer.get(address))
    assert "Deal 2 has no points" in text_of(enter(scorer, address, [], **answers))
    correction = f"{latest_game().get_absolute_url()}result/"
    assert "adds nothing to the match" in text_of(scorer.get(correction))
    assert "adds nothing" not in text_of(scorer.get(f"{correction}?way=numbers"))


def test_a_new_match_with_the_same_players_has_the_same_target(match, scorer):
    page = enter(scorer, deal_again(scorer).url, [0, 60, 10])
    link = html.unescape(re.search(r'href="([^"]*sittings/start/[^"]*)"', page.text)[1])
    assert scorer.get(link).context["form"]["target"].value() == "100"


def test_a_match_given_up_leaves_the_home_page_and_can_be_taken_up_again(club, match, scorer):
    deal_again(scorer, "moves")
    abandon = f"{match.get_absolute_url()}abandon/"
    assert "has been given up" in text_of(scorer.post(abandon, follow=True))
    assert "Still going on" not in text_of(scorer.get("/c/kerho/"))
    assert len(standings(club, "ristiseiska")) == 3
    assert "Go on scoring the moves" in text_of(scorer.post(abandon, {"resume": ""}, follow=True))
    assert list(unfinished_matches(club)) == [match]


def test_a_deal_from_a_phone_that_missed_the_giving_up_takes_the_match_up_again(club, match, scorer):
    address = deal_again(scorer).url
    scorer.post(f"{match.get_absolute_url()}abandon/")
    enter(scorer, address, [5, 0, 5])
    assert (sheet().match.totals, list(unfinished_matches(club))) == ((5, 60, 15), [match])
