"""The home page leads with one thing to do, and then shows who leads and when the club meets next."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.models import Member
from games.models import Evening
from tests.doing import played, played_log, set_rules, stored_game, text_of
from tests.games.evenings.hosting import Host

WAYS = {"Start the evening", "Record a result", "Keep score at the table", "Enter a round from paper"}


def lead_of(client):
    [lead] = re.findall(r'class="action primary"[^>]*><strong>(.+?)<', client.get("/c/kerho/").text)
    return lead


def plan(club, days, **fields):
    return Evening.objects.create(club=club, date=club.today() + timedelta(days=days), status="planned", **fields)


def test_a_new_club_is_led_from_its_names_through_its_first_evening(club, organiser, scorer):
    assert lead_of(organiser) == "Add members"
    assert not any(way in text_of(organiser.get("/c/kerho/")) for way in WAYS)
    Member.add(club, "Aino Esimerkki"), Member.add(club, "Eino Kokeilu")
    assert (lead_of(organiser), lead_of(scorer)) == ("Start the evening", "Record a result")
    Host(organiser)
    assert lead_of(organiser) == "Go on with the evening"


def test_the_calendar_says_whether_today_is_for_an_evening_and_every_way_stays_one_tap_away(club, members, organiser):
    evening = plan(club, 3, place="Kylätalo")
    page = text_of(organiser.get("/c/kerho/"))
    assert (lead_of(organiser), {way for way in WAYS if way in page}) == ("Record a result", WAYS)
    assert re.search(rf"Next evening \w+ {evening.date.day}\.{evening.date.month}\.\d+, Kylätalo", page)
    plan(club, 0)
    assert lead_of(organiser) == "Start the evening"


def test_with_no_calendar_it_leads_with_what_the_club_did_last(club, members, organiser, scorer):
    played(club, members, [0, 1, 2, 3], "2025-09-02")
    assert lead_of(organiser) == "Record a result"
    played(club, members, [0, 1, 2, 3], "2025-09-09", "ristiseiska", target=200)
    assert lead_of(organiser) == lead_of(scorer) == "Keep score at the table"
    evening = played(club, members, [0, 1, 2, 3], "2025-09-16", round=1, table=1).evening
    assert (lead_of(organiser), lead_of(scorer)) == ("Enter a round from paper", "Record a result")
    evening.attendances.create(member=members[0])
    assert lead_of(organiser) == "Start the evening"


def test_after_todays_evening_it_leads_to_the_results_until_another_is_due(club, members, organiser):
    evening = played(club, members, [0, 1, 2, 3], club.today().isoformat(), round=1, table=1).evening
    evening.attendances.create(member=members[0])
    plan(club, 7)
    page = organiser.get("/c/kerho/")
    assert f'href="{evening.get_absolute_url()}"><strong>Today’s results' in page.text
    assert all(way in text_of(page) for way in WAYS)
    plan(club, 0)
    assert lead_of(organiser) == "Start the evening"


def test_the_top_of_each_table_is_shown_and_a_long_tie_is_counted(club, members, scorer):
    played(club, members, [5, 0, 9, 20], game_key="ristiseiska")
    for number in range(7):
        played(club, [Member.add(club, f"Voittaja {'ABCDEFG'[number]}"), members[0]], [0, 1])
    page = text_of(scorer.get("/c/kerho/")).partition("Latest games")[0]
    assert re.findall(r"(\d)\. (\w+)", page) == [*[("1", "Voittaja")] * 5, ("1", "Eino"), ("2", "Aino"), ("3", "Helmi")]
    assert "2 more share that place." in page
    set_rules(club, "skip-bo", is_played=False)
    assert "1. Voittaja" not in text_of(scorer.get("/c/kerho/"))


@pytest.mark.parametrize(
    ("slips", "claims", "said"),
    [
        (0.1, {}, "A false pass"),
        (0, {"claimed_winners": (0, 1, 2, 3)}, "Wrong winner in the log"),
        (0, {"claimed_scores": (1, 2, 3, 4)}, "Wrong points in the log"),
    ],
)
def test_a_game_that_waits_for_a_decision_says_what_is_wrong(club, members, organiser, slips, claims, said):
    stored_game(club, members, replace(played_log("ristiseiska", slips=slips), **claims))
    assert re.search(f"Waiting for your decision [^:]+: [^:]+: [^:]+ {said} ", text_of(organiser.get("/c/kerho/")))


def test_its_queries_do_not_grow_with_the_matches_or_the_disputes(club, members, organiser):
    def count_after(rounds):
        for _ in range(rounds):
            stored_game(club, members, replace(played_log("ristiseiska"), claimed_scores=(1, 2, 3, 4)))
            for target in (500, 50):
                played(club, members, [9, 0, 5, 60], str(club.today()), "ristiseiska", target=target)
        for _ in range(2):  # the first time stores the totals
            with CaptureQueriesContext(connection) as queries:
                page = organiser.get("/c/kerho/").context
        return (
            len(queries),
            len(page["disputed"]),
            len(page["matches"]),
            sum(bool(recent.match) for recent in page["latest"]),
        )

    queries, *listed = count_after(1)
    assert (listed, count_after(2)) == ([1, 1, 1], (queries, 3, 3, 3))
