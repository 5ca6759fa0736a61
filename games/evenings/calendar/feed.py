"""A club's evenings as iCalendar. It holds times and places, and no names."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from clubs.models import Club
from games.models import Evening

_USUAL_LENGTH = timedelta(hours=3)
_KEPT_FOR = timedelta(days=366)


def as_icalendar(club: Club) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Korttikerho//Korttikerho//FI")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", club.name)
    for evening in Evening.objects.in_calendar(club).filter(date__gte=club.today() - _KEPT_FOR):
        calendar.add_component(_event(club, evening))
    return bytes(calendar.to_ical())


def _event(club: Club, evening: Evening) -> Event:
    is_cancelled = evening.status == Evening.Status.CANCELLED
    title = f"{club}: {evening.name or evening.get_kind_display()}"
    start, end = _times(evening, ZoneInfo(club.time_zone))
    event = Event()
    event.add("uid", str(evening.public_id))
    event.add("dtstamp", timezone.now())
    event.add("sequence", evening.revision)
    # Some calendars show a cancelled event like any other, so the title says it too.
    event.add("summary", _("Cancelled: %(title)s") % {"title": title} if is_cancelled else title)
    event.add("status", "CANCELLED" if is_cancelled else "CONFIRMED")
    event.add("dtstart", start)
    event.add("dtend", end)
    if evening.place:
        event.add("location", evening.place)
    return event


def _times(evening: Evening, zone: ZoneInfo) -> tuple[date, date]:
    """In UTC. Outlook misreads a zone given as a list of dates, and shows summer evenings an hour off."""
    if evening.starts_at is None:
        return evening.date, evening.date + timedelta(days=1)
    start = datetime.combine(evening.date, evening.starts_at, zone)
    end = start + _USUAL_LENGTH if evening.ends_at is None else datetime.combine(evening.date, evening.ends_at, zone)
    return start.astimezone(UTC), (end if end > start else end + timedelta(days=1)).astimezone(UTC)
