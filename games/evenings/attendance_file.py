"""Attendance as a spreadsheet, for a yearly report."""

from collections import Counter
from datetime import date
from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.files.downloads import download
from clubs.files.writing import Value, as_csv
from games.access.records import evening_of
from games.models import Evening, Term
from games.turnout import who_came


@for_organisers
def of_evening(request: ClubRequest, public_id: UUID) -> HttpResponse:
    found = evening_of(request.actor, public_id)
    return _file(request, [found], str(found.date))


@for_organisers
def of_period(request: ClubRequest) -> HttpResponse:
    season = Term.HALF_YEAR.around(request.actor.club.today())
    try:
        first, last = (
            date.fromisoformat(request.GET.get(key, str(default)))
            for key, default in zip(("from", "to"), season, strict=True)
        )
    except ValueError as error:
        raise Http404 from error
    evenings = Evening.objects.filter(club=request.actor.club, date__range=(first, last))
    return _file(request, list(evenings), f"{first}_{last}")


def _file(request: ClubRequest, evenings: list[Evening], period: str) -> HttpResponse:
    """A row a person and a column an evening."""
    came = who_came(evenings)
    totals = Counter(evening for evening, _member in came)
    held = [evening for evening in evenings if totals[evening.pk]]
    rows: list[list[Value]] = [[_("Name"), _("Standing in the club"), _("Times"), *map(str, held)]]
    for member in request.actor.club.members.all():
        marks = [1 if (evening.pk, member.pk) in came else None for evening in held]
        if any(marks):
            rows.append([str(member), member.get_status_display(), marks.count(1), *marks])
    rows.append([_("In all"), None, len(came), *(totals[evening.pk] for evening in held)])
    return download(f"{_('attendance')}-{period}.csv", as_csv(rows))
