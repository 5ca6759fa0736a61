"""The calendar feed, as read by a parser that had no part in writing it."""

from datetime import UTC, date, datetime, time

import vobject

from games.models import ClubSettings, Evening


def test_times_are_in_utc_in_winter_in_summer_and_past_midnight(club, stranger):
    place = "Kylätalo; yläsali, " + "ä" * 50
    for day, starts_at, ends_at in (
        (date(2099, 1, 13), time(18), None),
        (date(2099, 7, 14), time(22), time(1)),
        (date(2099, 8, 1), None, None),
    ):
        Evening.objects.create(club=club, date=day, starts_at=starts_at, ends_at=ends_at, place=place, status="planned")
    text = stranger.get(f"/calendar/{ClubSettings.of(club).feed_secret}.ics").text
    events = vobject.readOne(text, validate=True).vevent_list
    assert [(event.dtstart.value, event.dtend.value) for event in events] == [
        (datetime(2099, 1, 13, 16, tzinfo=UTC), datetime(2099, 1, 13, 19, tzinfo=UTC)),
        (datetime(2099, 7, 14, 19, tzinfo=UTC), datetime(2099, 7, 14, 22, tzinfo=UTC)),
        (date(2099, 8, 1), date(2099, 8, 2)),
    ]
    assert ({event.location.value for event in events}, "TZID" in text) == ({place}, False)
