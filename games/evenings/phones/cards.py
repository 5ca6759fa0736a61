"""The organiser's side: letting phones join, the tables' cards, and who approves their results."""

from collections.abc import Sequence
from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Max
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import EditForm, edits
from clubs.forms import posted
from clubs.models import Club
from clubs.qr_codes import qr_code
from games.access.passes import evening_open_to_phones
from games.evenings.phones.room import origin_for_phones, room_of
from games.fields import SmallNumberField
from games.models import ClubSettings, Sitting, TableCard
from games.models.evenings import MOST_TABLES

_FEWEST_CARDS = 4


class ApprovalForm(EditForm):
    approver = forms.ChoiceField(
        label=gettext_lazy("Who must approve a table’s result before it counts?"),
        choices=ClubSettings.Approver,
        required=False,
        widget=forms.RadioSelect({"class": "stacked"}),
    )


@dataclass(frozen=True)
class PrintedCard:
    card: TableCard
    origin: str

    @property
    def qr_code(self) -> SafeString:
        return qr_code(self.origin + reverse("table-qr-code", args=[self.card.secret]))


def outdated_cards(request: ClubRequest) -> Sequence[TableCard]:
    """Those last printed with an address that phones can no longer use."""
    room, origin = room_of(request), origin_for_phones(request)
    if not origin or (room and not room.is_open):
        return []
    return list(TableCard.objects.filter(club=request.actor.club).exclude(printed_for__in=("", origin)))


@for_organisers
@edits
def phones(request: ClubRequest) -> HttpResponse:
    settings = ClubSettings.of(request.actor.club)
    form = ApprovalForm(posted(request), initial={"approver": settings.approver})
    if form.is_valid():
        settings.approver = form.cleaned_data["approver"]
        settings.save()
        messages.success(request, gettext("The settings are saved."))
        return redirect(request.path)
    context = {
        "form": form,
        "room": room_of(request),
        "origin": (origin := origin_for_phones(request)),
        "address_qr_code": origin and qr_code(origin + reverse("table-code")),
        "cards": TableCard.up_to(request.actor.club, max(_FEWEST_CARDS, _most_tables_used(request.actor.club))),
        "outdated": outdated_cards(request),
        "open_evening": evening_open_to_phones(request.actor.club),
    }
    return render(request, "games/phones/phones.html", context)


@for_organisers
@require_POST
def switch(request: ClubRequest) -> HttpResponse:
    if not (room := room_of(request)):
        raise PermissionDenied
    try:
        room.set(is_open=request.POST.get("open") == "yes", origin=request.POST.get("origin", ""))
    except OSError as error:
        messages.error(request, gettext("That could not be done: %(cause)s") % {"cause": error.strerror})
    return redirect("games:phones", request.actor.club.slug)


@for_organisers
def print_cards(request: ClubRequest) -> HttpResponse:
    """Asked for by POST, which notes the address that the cards will carry."""
    if not (origin := origin_for_phones(request)):
        return redirect("games:phones", request.actor.club.slug)
    most = max(MOST_TABLES, _most_tables_used(request.actor.club))
    field = SmallNumberField(gettext("How many tables?"), range(1, most + 1))
    try:
        tables = field.clean((request.POST or request.GET).get("tables", _FEWEST_CARDS))
    except forms.ValidationError as error:
        messages.error(request, f"{field.label} {error.messages[0]}")
        return redirect("games:phones", request.actor.club.slug)
    cards = TableCard.objects.filter(club=request.actor.club, number__lte=tables)
    if request.method == "POST":
        TableCard.up_to(request.actor.club, tables)
        cards.update(printed_for=origin)
        return redirect(f"{request.path}?tables={tables}")
    return render(request, "games/paper/table_cards.html", {"cards": [PrintedCard(card, origin) for card in cards]})


@for_organisers
@require_POST
def replace_card(request: ClubRequest, number: int) -> HttpResponse:
    get_object_or_404(TableCard, club=request.actor.club, number=number).replace()
    message = gettext("Table %(number)s has a new code. Its old card, and phones that used it, no longer work.")
    messages.success(request, message % {"number": number})
    return redirect("games:phones", request.actor.club.slug)


def _most_tables_used(club: Club) -> int:
    return Sitting.objects.filter(evening__club=club).aggregate(most=Max("table"))["most"] or 0
