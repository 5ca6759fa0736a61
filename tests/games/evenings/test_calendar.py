from datetime import UTC, date, datetime, timedelta
from uuid import uuid4

import pytest
from icalendar import Calendar

from games.models import ClubSettings, Evening
from tests.doing import record, text_of
from tests.games.evenings.hosting import Host, slips

WEEKLY = {"date": "17.3.2099", "until": "31.3.2099", "starts_at": "13.30", "place": "Kylätalo; sali", "kind": "league"}


def add(client, **fields):
    return client.post("/c/kerho/evenings/new/", {"token": uuid4(), **WEEKLY, **fields}, follow=True)


def events(client, club):
    return Calendar.from_ical(client.get(f"/calendar/{ClubSettings.of(club).feed_secret}.ics").content).walk("VEVENT")


def test_weekly_evenings_are_added_once_and_keep_their_clock_time_into_summer(club, organiser, stranger):
    add(organiser)
    add(organiser)
    starts = [event["dtstart"].dt.astimezone(UTC) for event in events(stranger, club)]
    assert starts == [datetime(2099, 3, day, hour, 30, tzinfo=UTC) for day, hour in ((17, 11), (24, 11), (31, 10))]
    assert events(stranger, club)[0]["location"] == "Kylätalo; sali"


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        ({"until": "1.3.2099"}, "must come after"),
        ({"starts_at": "25"}, "Write the time"),
        ({"ends_at": "4"}, "end before it begins"),
        ({"date": ""}, "no such day"),
    ],
)
def test_a_slip_adds_nothing(organiser, slip, reason):
    assert reason in text_of(add(organiser, **slip))
    assert not Evening.objects.exists()


def test_a_cancellation_reaches_the_feed_and_can_be_taken_back(club, organiser, stranger):
    add(organiser)
    second = f"{Evening.objects.all()[1].get_absolute_url()}change/"
    organiser.post(second, {"cancel": "", "later_too": "on"})
    assert [(event["status"], event["sequence"]) for event in events(stranger, club)] == [
        ("CONFIRMED", 0),
        ("CANCELLED", 1),
        ("CANCELLED", 1),
    ]
    organiser.post(second, {"restore": ""})
    assert [evening.status for evening in Evening.objects.all()] == ["planned", "planned", "cancelled"]


def test_a_change_can_move_the_later_weeks_too(organiser):
    add(organiser)
    organiser.post(
        f"{Evening.objects.all()[1].get_absolute_url()}change/", {**WEEKLY, "date": "25.3.2099", "later_too": "on"}
    )
    assert [evening.date for evening in Evening.objects.all()] == [
        date(2099, 3, 17),
        date(2099, 3, 25),
        date(2099, 4, 1),
    ]


def test_starting_tonight_opens_the_planned_evening(club, organiser):
    add(organiser, date=club.today().isoformat(), until=(club.today() + timedelta(days=7)).isoformat())
    assert (Host(organiser).evening.place, Evening.objects.count()) == ("Kylätalo; sali", 2)


def test_a_replaced_feed_address_is_dead(club, organiser, stranger):
    old = ClubSettings.of(club).feed_secret
    organiser.post("/c/kerho/evenings/replace-feed/")
    assert (stranger.get(f"/calendar/{old}.ics").status_code, events(stranger, club)) == (404, [])


def test_a_days_second_evening_starts_when_the_first_is_over(club, organiser):
    add(organiser, date=str(club.today()), until="", starts_at="18")
    add(organiser, date=str(club.today()), until="", starts_at="10", kind="tournament")
    morning = Host(organiser)
    morning.post("close/")
    assert (morning.evening.kind, Host(organiser).evening.kind) == ("tournament", "league")


def test_an_evening_with_games_is_never_cancelled_or_moved_into_the_future(organiser, members):
    add(organiser, date="1.9.2025", until="15.9.2025")
    record(organiser, "skip-bo", members[:2], [0, 1], date="8.9.2025")
    first, played, last = (evening.get_absolute_url() for evening in Evening.objects.all())
    organiser.post(f"{first}change/", {"cancel": "", "later_too": "on"})
    organiser.post(f"{last}rounds/1/results/", slips((None, ["Aino", "Eino"], [0, 1])))
    assert [evening.status for evening in Evening.objects.all()] == ["cancelled", "closed", "closed"]
    assert "still to come" in text_of(organiser.post(f"{played}change/", WEEKLY))
