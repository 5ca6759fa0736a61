"""A year's fees: who has paid, the evenings' sums, and what is printed for the unpaid."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import Count, QuerySet, Sum
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.access.actor import View
from clubs.editing import edits
from clubs.forms import posted
from clubs.members.cards import Card
from clubs.members.register import by_family_name
from clubs.models import Club
from games.fees import owing, payments
from games.fees.bank import references_of
from games.fees.year_forms import MarkForm, YearlyFeeForm
from games.fields import EARLIEST_YEAR
from games.models import ClubSettings, Evening, Payment, YearlyFee


def of_a_year(view: Callable[[ClubRequest, YearlyFee], HttpResponse]) -> View:
    """Hands the view the year's fee, which is unsaved and has no sum if the club has set none."""

    @wraps(view)
    def found(request: ClubRequest, year: int | None = None) -> HttpResponse:
        club = request.actor.club
        if not ClubSettings.of(club).has_fees:
            return redirect("games:year-settings", club.slug)
        year = club.calendar_date().year if year is None else year
        if not EARLIEST_YEAR <= year <= club.calendar_date().year + 1:
            raise Http404
        return view(request, YearlyFee.objects.filter(club=club, year=year).first() or YearlyFee(club=club, year=year))

    return found


def evenings_with_sums(club: Club, year: int) -> QuerySet[Any]:
    paid = Evening.objects.filter(club=club, date__year=year, payments__isnull=False, payments__reversal=None)
    return paid.annotate(payers=Count("payments"), cents=Sum("payments__cents")).order_by("date", "pk")


@for_organisers
@edits
@of_a_year
def year_page(request: ClubRequest, fee: YearlyFee) -> HttpResponse:
    club, settings = request.actor.club, ClubSettings.of(request.actor.club)
    evenings = list(evenings_with_sums(club, fee.year))
    context = {
        "fee": fee,
        "settings": settings,
        "evenings": evenings,
        "in_tins": sum(evening.cents for evening in evenings),
    }
    context["has_next_year"] = fee.year <= club.calendar_date().year
    if not fee.pk:
        context["form"] = YearlyFeeForm(fee, None)
    elif settings.has_yearly_fee:
        form = MarkForm(fee, posted(request), request.GET.getlist("member"))
        if form.is_valid():
            return _mark(request, fee, form)
        takings, unpaid = payments.Takings.of(fee), owing.unpaid(fee)
        listed = takings.settled.union(unpaid)
        excused = Payment.objects.in_force().filter(yearly_fee__club=club, yearly_fee__year=fee.year - 1, cents=0)
        context |= {
            "form": form,
            "takings": takings,
            "unpaid": unpaid,
            "others": [member for member in form.everyone.values() if member not in listed],
            "excused_last_year": set(excused.values_list("member", flat=True)),
            "is_reminded": fee in owing.recent_fees(club),
        }
    return render(request, "games/fees/year.html", context)


def _mark(request: ClubRequest, fee: YearlyFee, form: MarkForm) -> HttpResponse:
    if marked := payments.mark(request.actor, fee, form.members, form.cents, form.cleaned_data["day"]):
        message = _("Marked as paid: %(names)s.") if form.cents else _("Excused from the fee: %(names)s.")
        messages.success(request, message % {"names": ", ".join(map(str, marked))})
    if earlier := [member for member in form.members if member not in marked]:
        message = _("These were marked already, and are left as they were: %(names)s.")
        messages.warning(request, message % {"names": ", ".join(map(str, earlier))})
    return redirect(fee)


@for_organisers
@edits
@of_a_year
def set_fee(request: ClubRequest, fee: YearlyFee) -> HttpResponse:
    form = YearlyFeeForm(fee, posted(request))
    if form.is_valid():
        form.save()
        return redirect(fee)
    return render(request, "games/fees/set_fee.html", {"fee": fee, "form": form})


@for_organisers
@of_a_year
def printout(request: ClubRequest, fee: YearlyFee) -> HttpResponse:
    if not fee.pk:
        return redirect(fee)
    unpaid = [(Card(member), references_of(member)[0]) for member in by_family_name(owing.unpaid(fee))]
    context = {"fee": fee, "settings": ClubSettings.of(fee.club), "unpaid": unpaid}
    page = "reminders" if "reminders" in request.GET else "unpaid"
    return render(request, f"games/fees/{page}.html", context)


@for_organisers
@require_POST
def undo(request: ClubRequest, public_id: UUID) -> HttpResponse:
    matching = Payment.objects.filter(member__club=request.actor.club, public_id=public_id)
    payment = get_object_or_404(matching)
    if payments.undo(request.actor, matching):
        messages.success(request, _("Undone: %(payment)s.") % {"payment": payment})
    else:
        messages.warning(request, _("That entry had been undone already, so nothing changed."))
    if isinstance(payment.purpose, Evening):
        return redirect("games:tin", request.actor.club.slug, payment.purpose.public_id)
    return redirect(payment.purpose)
