from collections import Counter
from datetime import date, timedelta
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers, open_to_all
from clubs.editing import edits
from clubs.files.dates import written
from clubs.forms import posted
from clubs.models import Club
from games.access.records import evening_of
from games.evenings.calendar.feed import as_icalendar
from games.evenings.calendar.forms import ChangeEveningForm, NewEveningForm
from games.evenings.phones.room import room_of
from games.leagues.winners import winners_of
from games.models import ClubSettings, Evening, HouseRules, Term
from games.models.club_settings import new_secret
from games.turnout import who_came

_PAST_A_PAGE = 12


@for_organisers
def calendar(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    today, evenings = club.today(), Evening.objects.in_calendar(club).select_related("club")
    coming = (Q(date__gte=today) & ~Q(status=Evening.Status.CLOSED)) | Q(status=Evening.Status.OPEN)
    past = evenings.exclude(coming).reverse()
    page, settings = Paginator(past, _PAST_A_PAGE).get_page(request.GET.get("page")), ClubSettings.of(club)
    season = Term.HALF_YEAR.around(today)
    context = {
        "coming": evenings.filter(coming),
        "past": page,
        "outcomes": _outcomes(club, list(page)) if settings.shows_report else [(evening, 0, {}) for evening in page],
        "removed": Evening.objects.filter(club=club, is_removed=True).select_related("club").reverse(),
        "periods": [
            season,
            Term.HALF_YEAR.around(season[0] - timedelta(days=1)),
            *((date(year, 1, 1), date(year, 12, 31)) for year in (today.year, today.year - 1)),
        ],
        "houses": HouseRules.played_by(club),
        "feed_secret": settings.feed_secret,
        "shows_report": settings.shows_report,
        "is_on_a_laptop": room_of(request) is not None,
    }
    return render(request, "games/calendar/calendar.html", context)


def _outcomes(club: Club, evenings: list[Evening]) -> list[tuple[Evening, int, object]]:
    """Each with how many came, and who won."""
    turnouts, winners = Counter(evening for evening, _member in who_came(evenings)), winners_of(club, evenings)
    return [(evening, turnouts[evening.pk], winners[evening]) for evening in evenings]


@for_organisers
@edits
def new_evening(request: ClubRequest) -> HttpResponse:
    planned = Evening.objects.in_calendar(request.actor.club).filter(kind=Evening.Kind.LEAGUE, series__isnull=False)
    form = NewEveningForm(request.actor.club, posted(request), planned.last())
    if not form.is_valid():
        return render(request, "games/calendar/evening_form.html", {"form": form})
    added, had = form.save()
    if added:
        message = ngettext("%(count)s evening is added.", "%(count)s evenings are added.", len(added))
        messages.success(request, message % {"count": len(added)})
    if had:
        message = _("Left as they were, being in the calendar already: %(days)s.")
        messages.info(request, message % {"days": ", ".join(map(written, had))})
    return redirect("games:calendar", request.actor.club.slug)


@for_organisers
@edits
def change_evening(request: ClubRequest, public_id: UUID) -> HttpResponse:
    evening = evening_of(request.actor, public_id)
    form = ChangeEveningForm(evening, posted(request))
    if "cancel" in request.POST or "remove" in request.POST:
        return _call_off(request, form.chosen())
    if "restore" in request.POST:
        return _bring_back(request, evening)
    if not form.is_valid():
        return render(request, "games/calendar/evening_form.html", {"form": form, "evening": evening})
    form.save()
    messages.success(request, _("The changes are saved."))
    return redirect("games:calendar", request.actor.club.slug)


def _call_off(request: ClubRequest, evenings: list[Evening]) -> HttpResponse:
    """Nothing in them is deleted. The first one's page then offers to bring them back."""
    if evenings[0].is_empty:
        for evening in evenings:
            evening.update(status=Evening.Status.CANCELLED, is_removed="remove" in request.POST)
    else:
        messages.warning(request, _("This evening has games, so it stays. Void them, or correct their date, first."))
    return redirect(evenings[0])


def _bring_back(request: ClubRequest, evening: Evening) -> HttpResponse:
    if evening.status == Evening.Status.CANCELLED:
        for week in (evening, *(evening.later_weeks() if request.POST["restore"] == "later" else ())):
            week.update(status=Evening.Status.PLANNED, is_removed=False)
    return redirect(evening)


@for_organisers
@require_POST
def replace_feed(request: ClubRequest) -> HttpResponse:
    ClubSettings.objects.filter(club=request.actor.club).update(feed_secret=new_secret())
    messages.success(request, _("The calendar has a new address, and the old one no longer works."))
    return redirect("games:calendar", request.actor.club.slug)


@open_to_all
def feed(request: HttpRequest, secret: str) -> HttpResponse:
    """A calendar program cannot sign in, so the address is the key."""
    club = get_object_or_404(ClubSettings, feed_secret=secret, club__is_removed=False).club
    return HttpResponse(as_icalendar(club), "text/calendar; charset=utf-8")
