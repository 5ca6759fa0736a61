from datetime import date, timedelta
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers, open_to_all
from clubs.editing import edits
from clubs.forms import posted
from games.access.records import evening_of
from games.evenings.calendar.feed import as_icalendar
from games.evenings.calendar.forms import ChangeEveningForm, NewEveningForm
from games.evenings.phones.room import room_of
from games.models import ClubSettings, Evening, HouseRules, Term
from games.models.club_settings import new_secret

_PAST_A_PAGE = 12


@for_organisers
def calendar(request: ClubRequest) -> HttpResponse:
    today, evenings = request.actor.club.today(), Evening.objects.filter(club=request.actor.club).select_related("club")
    coming = (Q(date__gte=today) & ~Q(status=Evening.Status.CLOSED)) | Q(status=Evening.Status.OPEN)
    past = evenings.exclude(coming).exclude(status=Evening.Status.CLOSED, games=None, attendances=None).reverse()
    season = Term.HALF_YEAR.around(today)
    context = {
        "coming": evenings.filter(coming),
        "past": Paginator(past, _PAST_A_PAGE).get_page(request.GET.get("page")),
        "periods": [
            season,
            Term.HALF_YEAR.around(season[0] - timedelta(days=1)),
            *((date(year, 1, 1), date(year, 12, 31)) for year in (today.year, today.year - 1)),
        ],
        "houses": HouseRules.played_by(request.actor.club),
        "feed_secret": ClubSettings.of(request.actor.club).feed_secret,
        "is_on_a_laptop": room_of(request) is not None,
    }
    return render(request, "games/calendar/calendar.html", context)


@for_organisers
def new_evening(request: ClubRequest) -> HttpResponse:
    usual = Evening.objects.filter(club=request.actor.club, kind=Evening.Kind.LEAGUE, series__isnull=False).last()
    form = NewEveningForm(request.actor.club, posted(request), usual)
    if not form.is_valid():
        return render(request, "games/calendar/evening_form.html", {"form": form})
    with transaction.atomic():
        request.actor.club.lock()
        added = form.save()
    message = ngettext("%(count)s evening is added.", "%(count)s evenings are added.", added) % {"count": added}
    messages.success(request, message if added else _("Those evenings are in the calendar already."))
    return redirect("games:calendar", request.actor.club.slug)


@for_organisers
@edits
def change_evening(request: ClubRequest, public_id: UUID) -> HttpResponse:
    evening = evening_of(request.actor, public_id)
    form = ChangeEveningForm(evening, posted(request))
    may_cancel = not evening.games.exists()
    if "cancel" in request.POST and may_cancel:
        for own in form.chosen():
            own.update(status=Evening.Status.CANCELLED)
        messages.success(request, _("Cancelled. It can be brought back from the calendar."))
    elif "restore" in request.POST:
        if evening.status == Evening.Status.CANCELLED:
            evening.update(status=Evening.Status.PLANNED)
    elif form.is_valid():
        form.save()
        messages.success(request, _("The changes are saved."))
    else:
        context = {"form": form, "evening": evening, "may_cancel": may_cancel}
        return render(request, "games/calendar/evening_form.html", context)
    return redirect("games:calendar", request.actor.club.slug)


@for_organisers
@require_POST
def replace_feed(request: ClubRequest) -> HttpResponse:
    ClubSettings.objects.filter(club=request.actor.club).update(feed_secret=new_secret())
    messages.success(request, _("The calendar has a new address, and the old one no longer works."))
    return redirect("games:calendar", request.actor.club.slug)


@open_to_all
def feed(request: HttpRequest, secret: str) -> HttpResponse:
    """A calendar program cannot sign in, so the address is the key."""
    club = get_object_or_404(ClubSettings, feed_secret=secret).club
    return HttpResponse(as_icalendar(club), "text/calendar; charset=utf-8")
