from dataclasses import replace
from datetime import date
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.files.dates import PartialDate
from clubs.members import register
from clubs.members.views import member_of
from clubs.models import Club
from games.fields import EARLIEST_YEAR
from games.leagues.history import histories
from games.leagues.seasons import contested
from games.models import ClubSettings
from games.report.meetings import Meetings
from games.report.membership import spans_of
from games.report.year import Year
from games.turnout import held_by, who_came

_WRITTEN_UNTIL = 4  # the month; until then, the report being written is last year's


@for_organisers
def report(request: ClubRequest, year: int | None = None) -> HttpResponse:
    club, today = request.actor.club, request.actor.club.calendar_date()
    if not ClubSettings.of(club).shows_report:
        return redirect("games:year-settings", club.slug)
    first = held_by(club).first()
    first_year = first.date.year if first else today.year
    if year is None:
        year = max(first_year, today.year - (today.month <= _WRITTEN_UNTIL))
    _check(club, year)
    spans, leagues = spans_of(club), list(histories(club).values())
    this, last = (Year(club, number, spans, leagues) for number in (year, year - 1))
    before = last if last.meetings.held else None
    years = [this, before] if before else [this]
    figures = [report_year.figures() for report_year in years]
    # Someone at the club's very first evening was there before its records were.
    seen_before = last.meetings.people | {member for _evening, member in who_came([first] if first else [])}
    next_year = Meetings(club, year + 1).people if year < today.year else set()
    context = {
        "this": this,
        "years": years,
        "has_earlier": year > first_year,
        "is_going_on": year == today.year,
        "rows": [(label, [year_figures[label] for year_figures in figures]) for label in figures[0]],
        "paragraph": this.paragraph(before),
        "new_undated": [
            member for member in this.membership.new_undated(seen_before) if member.pk in this.meetings.people
        ],
        "came_later": [
            member
            for member in this.membership.new_undated(seen_before | this.meetings.people)
            if member.pk in next_year
        ],
        "contested": [season for season in contested(club) if season.period.last.year in (year, year - 1)],
        "months": _by_month(years),
        "most": max(this.meetings.by_month),
    }
    return render(request, "games/report/report.html", context)


@for_organisers
@require_POST
@edits
def fill_in_year(request: ClubRequest, year: int, member_id: UUID) -> HttpResponse:
    """Of joining or leaving. A day that the register has got meanwhile stays."""
    member, field = member_of(request.actor, member_id), "left" if "left" in request.POST else "joined"
    _check(request.actor.club, year)
    if known := getattr(person := register.person_of(member), field):
        message = _("The register already has a day for %(name)s: %(day)s. It is left as it was.")
        messages.warning(request, message % {"name": member, "day": known})
    else:
        day = PartialDate(year + ("joined-next" in request.POST))
        register.save(member, replace(person, **{field: day}))  # type: ignore[arg-type]
        messages.success(request, _("Saved: %(name)s") % {"name": member})
    return redirect(reverse("games:report", args=[request.actor.club.slug, year]) + "?undated")


def _check(club: Club, year: int) -> None:
    if not EARLIEST_YEAR <= year <= club.calendar_date().year:
        raise Http404


def _by_month(years: list[Year]) -> list[tuple[date, tuple[int, ...]]]:
    """Each year's attendances, from the first month that had any to the last."""
    counts = list(zip(*(year.meetings.by_month for year in years), strict=True))
    met = [month for month, month_counts in enumerate(counts, start=1) if any(month_counts)]
    months = range(met[0], met[-1] + 1) if met else ()
    return [(date(years[0].number, month, 1), counts[month - 1]) for month in months]
