"""Starting, closing and removing an evening, late, early and beside another."""

from datetime import timedelta

import pytest

from games.models import Evening, Game
from tests.doing import change, latest_game, played, record, set_rules, text_of
from tests.games.evenings.hosting import Host, send_result, slips
from tests.games.evenings.test_calendar import add, events

CALENDAR = "/c/kerho/evenings/"


def planned(club, days, **fields):
    return Evening.objects.create(club=club, date=club.today() + timedelta(days), status="planned", **fields)


def post(client, evening, path, **data):
    return client.post(evening.get_absolute_url() + path, data, follow=True)


def status(evening):
    return Evening.objects.get(pk=evening.pk).status


def test_a_calendar_evening_entered_afterwards_has_its_summary(club, members, organiser):
    evening = planned(club, -3)
    assert "Enter results from paper" in text_of(organiser.get(evening.get_absolute_url()))
    data = slips((None, ["Aino", "Eino"], [0, 1]), date=str(evening.date))
    page = text_of(organiser.post("/c/kerho/record/round/", data, follow=True))
    assert ("For a message or the local paper" in page, "has not begun" in page) == (True, False)


def test_todays_evening_begins_with_its_first_result_and_can_then_be_closed(club, members, organiser):
    evening = planned(club, 0)
    page = text_of(post(organiser, evening, "rounds/1/results/", **slips((None, ["Aino", "Eino"], [0, 1]))))
    assert ("Close the evening" in page, status(evening)) == (True, "open")


def test_an_evening_still_to_come_cannot_begin_close_or_get_a_result(club, host, members):
    coming, phone = planned(club, 7), host.phone(1)
    assert "Start the evening" not in text_of(host.client.get(coming.get_absolute_url()))
    assert "is still to come" in text_of(post(host.client, coming, "start/"))
    post(host.client, coming, "close/")
    refused = post(host.client, coming, "rounds/1/results/", **slips((None, ["Aino", "Eino"], [0, 17])))
    assert ("is still to come" in text_of(refused), 'value="17"' in refused.text) == (True, True)
    post(host.client, coming, "rounds/1/draw/", game="skip-bo", present=[member.public_id for member in members])
    assert "is still to come" in text_of(send_result(host.client, coming.sittings.get()))
    assert (status(coming), host.evening.status, Game.objects.count()) == ("planned", "open", 0)
    assert phone.get("/c/kerho/table/").status_code == 200


def test_an_open_evening_moved_to_a_later_day_is_planned_again(club, host):
    host.post("change/", date=str(club.today() + timedelta(7)), kind="league")
    assert host.evening.status == "planned"


@pytest.mark.parametrize("days", [0, -7])
def test_tonights_evening_is_closed_for_another_only_when_asked(club, host, days):
    other = planned(club, days, kind="tournament")
    assert "is still going on" in text_of(post(host.client, other, "start/"))
    assert (host.evening.status, status(other)) == ("open", "planned")
    post(host.client, other, "start/", closes=host.evening.public_id)
    assert (host.evening.status, status(other)) == ("closed", "open")


def test_an_evening_left_open_is_closed_by_the_next_and_that_is_told(club, host):
    host.evening.update(date=club.today() - timedelta(7))
    assert "had been left open" in text_of(host.client.post(f"{CALENDAR}tonight/", follow=True))
    assert host.evening.status == "closed"


def test_a_stale_tab_does_not_close_or_start_a_cancelled_evening(host):
    host.post("change/", cancel="")
    for path in ("close/", "start/"):
        assert "has been cancelled" in text_of(host.post(path))


def test_closing_tells_of_missing_results_and_unplayed_rounds(host):
    host.draw(rounds=3)
    host.slips(1, [0, 1, 2, 3], [0, 1, 2, 3])
    page = host.post("close/")
    assert "Results still missing: 1." in text_of(page)
    assert "Rounds 2, 3 were drawn but not played." in text_of(page)
    assert "rounds/3/results/" in host.client.get(host.address).text


def test_a_withdrawal_that_thins_later_tables_is_told_until_they_are_drawn_again(host):
    host.draw(rounds=2)
    assert "has only" not in host.page()
    table = host.sittings(2)[0]
    for member in table.members[:2]:
        host.leave(member)
    assert "Round 2, table 1 has only 2 players." in host.page()
    host.draw(2, again="")
    assert "has only" not in host.page()


def test_one_withdrawal_from_tables_of_three_is_told(host, players):
    host.draw(rounds=2, **{"size-skip-bo": 3})
    host.leave(players[0])
    assert "has only 2 players." in host.page()


def test_a_table_that_cannot_play_is_not_waited_for(host):
    host.draw()
    host.sittings()[2].seats.filter(number__gt=0).delete()
    host.slips(1, [0, 1, 2, 3], [0, 1, 2, 3])
    assert "Next: round 2" in host.page()


def test_a_weekly_series_leaves_alone_the_days_that_have_their_evening(club, members, organiser):
    record(organiser, "skip-bo", members[:2], [0, 1], date="8.9.2025")
    add(organiser, date="15.9.2025", until="", starts_at="12")
    add(organiser, date="22.9.2025", until="")
    post(organiser, Evening.objects.last(), "change/", cancel="")
    page = text_of(add(organiser, date="1.9.2025", until="29.9.2025"))
    assert "2 evenings are added" in page
    assert "already: 8.9.2025, 15.9.2025, 22.9.2025." in page
    assert [evening.status for evening in Evening.objects.all()] == [
        "planned",
        "closed",
        "planned",
        "cancelled",
        "planned",
    ]


def test_a_single_evening_is_a_days_second_only_at_another_time(club, organiser):
    Host(organiser)
    add(organiser, date=str(club.today()), until="")
    for time in ("13", "18"):
        add(organiser, until="", starts_at=time)
    assert [evening.starts_at and evening.starts_at.hour for evening in Evening.objects.all()] == [None, 13, 18]


def test_an_evening_is_not_moved_on_top_of_another(club, organiser):
    first, second = planned(club, 7), planned(club, 14)
    page = post(organiser, second, "change/", date=str(first.date), kind="league")
    assert ("has an evening like this" in text_of(page), Evening.objects.filter(date=first.date).count()) == (True, 1)


def test_an_empty_evening_can_be_removed_and_brought_back_as_it_was(club, host, stranger):
    host.draw()
    assert "has been removed" in text_of(host.post("change/", remove=""))
    calendar = host.client.get(CALENDAR).context
    assert (list(calendar["coming"]), list(calendar["removed"]), events(stranger, club)) == ([], [host.evening], [])
    assert "Start the evening" in text_of(host.client.get("/c/kerho/"))
    host.post("change/", restore="")
    assert (len(host.tables()), len(events(stranger, club))) == (3, 1)


def test_the_later_weeks_are_removed_and_brought_back_together(club, organiser, stranger):
    add(organiser)
    second = Evening.objects.all()[1]
    post(organiser, second, "change/", remove="", later_too="on")
    assert len(events(stranger, club)) == 1
    post(organiser, second, "change/", restore="later")
    assert [event["status"] for event in events(stranger, club)] == ["CONFIRMED"] * 3


def test_an_evening_goes_only_once_its_games_are_voided_and_comes_back_with_one(members, organiser):
    record(organiser, "skip-bo", members[:2], [0, 1])
    game = latest_game()
    assert "has games" in text_of(post(organiser, game.evening, "change/", remove=""))
    change(organiser, game, "void/", reason="practice")
    post(organiser, game.evening, "change/", remove="")
    assert Evening.objects.get().is_removed
    change(organiser, game, "restore/")
    assert list(Evening.objects.values_list("status", "is_removed")) == [("closed", False)]


def test_a_club_of_one_game_is_not_asked_which_or_told_at_every_table(club, host):
    draw_page = f"{host.address}rounds/1/draw/"
    assert "Which game?" in text_of(host.client.get(draw_page))
    set_rules(club, "ristiseiska", is_played=False)
    page = host.client.get(draw_page)
    assert "Which game?" not in text_of(page)
    assert '<input type="hidden" name="game" value="skip-bo">' in page.text
    host.draw()
    assert "Table 1 Pelaaja" in host.page()
    set_rules(club, "ristiseiska", is_played=True)
    assert "Table 1 Skip-Bo Pelaaja" in host.page()


def test_a_closed_evening_leads_to_its_own_games(club, members, organiser):
    earlier, later = (played(club, members, [0, 1, 2, 3], day) for day in ("2025-09-02", "2025-09-09"))
    address = earlier.evening.get_absolute_url()
    assert f'href="{address}games/"' in organiser.get(address).text
    page = organiser.get(f"{address}games/").text
    assert [game.get_absolute_url() in page for game in (earlier, later)] == [True, False]
    assert 'href="/c/kerho/record/?date=2025-09-02"' in page
