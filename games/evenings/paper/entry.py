"""A whole round on one screen, saved all or nothing."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.access import ClubRequest, for_organisers
from clubs.files.dates import typed_day, written
from games import store
from games.access.records import evening_of
from games.deals.recording.new_game import still_to_come
from games.evenings.paper.layout import MOST_SLIPS, Layout
from games.evenings.paper.places import Places
from games.evenings.paper.saving import ask_about_old_seats, ask_about_repeats, save_slips
from games.evenings.paper.slip import SlipForm
from games.evenings.progress import Progress
from games.fields import PlayedOnField
from games.models import Evening, knows_pairs


@for_organisers
def enter_round(request: ClubRequest, public_id: UUID | None = None, number: int = 0) -> HttpResponse:
    """Without an evening in the address it asks for the date, and finds that day's round itself."""
    evening = evening_of(request.actor, public_id) if public_id else None
    if evening and not evening.may_have_round(number):
        raise Http404
    if request.method != "POST":
        if evening and evening.is_ahead:
            messages.warning(request, still_to_come(evening))
            return redirect(evening)
        return _RoundOfSlips(request, evening, number).blank_page()
    if len(request.POST.getlist("slip-game")) > MOST_SLIPS:
        message = _("Nothing is saved. Send at most %(most)s slips at a time.") % {"most": MOST_SLIPS}
        messages.error(request, message)
        return _RoundOfSlips(request, evening, number).blank_page(status=400)
    if "draft" in request.POST:
        return _RoundOfSlips(request, evening, number).resume()
    if "more" in request.POST:
        return _RoundOfSlips(request, evening, number).add_more()
    with transaction.atomic():
        request.actor.club.lock()
        evening = evening_of(request.actor, public_id) if public_id else None  # its round may have moved on
        return _RoundOfSlips(request, evening, number).save()


class _RoundOfSlips:
    def __init__(self, request: ClubRequest, evening: Evening | None, number: int) -> None:
        self._request, self._evening, self._number = request, evening, number
        self._tables = Progress(evening, round_=number).round(number) if evening else []
        club = request.actor.club
        day = typed_day(request.POST.get("date", ""), club.today()) or club.today()
        self._layout = Layout(club, evening or store.stored_evening(club, day), self._tables, request.GET)
        self._day = self._day_form(None)

    def blank_page(self, status: int = 200) -> HttpResponse:
        return self._page(self._layout.fresh(), status=status)

    def add_more(self) -> HttpResponse:
        self._keep_date()
        return self._page(self._layout.with_more(self._sent()), has_draft=True)

    def resume(self) -> HttpResponse:
        """The page of a browser's draft. Slips that did get saved, though no answer came, are left out."""
        touched = [slip for slip in self._sent() if slip.is_touched]
        unsaved = [slip for slip in touched if not slip.is_saved(self._request)]
        if saved := len(touched) - len(unsaved):
            messages.success(self._request, _results_saved(saved))
        sent = self._request.POST  # a date that was only offered must not outlive its day
        if has_draft := bool(unsaved) or (not saved and sent.get("date", "") != sent.get("today", "")):
            self._keep_date()
        return self._page(self._layout.fresh(unsaved), has_draft=has_draft, resumed=len(unsaved))

    def save(self) -> HttpResponse:
        """Its message names a token, which tells the browser to drop the draft."""
        slips = self._sent()
        self._day = self._day_form(self._request.POST)
        made = {slip: slip.already_made(self._request) for slip in slips if not slip.is_blank}
        filled = [slip for slip, game in made.items() if not game]
        if not filled and (earlier := next(filter(None, made.values()), None)):
            message = _("This form had been sent already, and was not saved again.")
            messages.info(self._request, message, extra_tags=next(iter(made))["token"].data)
            return redirect(earlier.evening)
        self._point_out_errors(filled)
        if not filled:
            self._day.add_error(None, _("Write the result of at least one table."))
        if self._evening and self._evening.is_ahead:
            self._day.add_error(None, still_to_come(self._evening))
        if not self._day.is_valid():
            return self._page(slips, has_draft=True, checked=filled)
        evening = self._evening or store.evening_on(self._request.actor.club, self._day.cleaned_data["date"])
        places = Places(evening, self._number, filled)
        if "asks" in self._request.POST:  # the page sends it; a program could not answer
            ask_about_old_seats(places)
            ask_about_repeats(places)
        if self._point_out_errors(filled):
            return self._page(slips, has_draft=True, checked=filled)
        save_slips(self._request, places)
        messages.success(self._request, _results_saved(len(filled)), extra_tags=filled[0]["token"].data)
        return redirect(evening)

    def _point_out_errors(self, slips: list[SlipForm]) -> bool:
        if wrong := [str(slip.number) for slip in slips if slip.errors]:
            message = ngettext(
                "Nothing on this page is saved. Check slip %(numbers)s.",
                "Nothing on this page is saved. Check slips %(numbers)s.",
                len(wrong),
            )
            self._day.add_error(None, message % {"numbers": ", ".join(wrong)})
        return bool(wrong)

    def _tables_if_all_are_entered(self) -> int:
        is_awaited = any(state.is_waited_for for state in self._tables)
        return 0 if is_awaited else len({state.sitting.table for state in self._tables if state.is_done})

    def _sent(self) -> list[SlipForm]:
        return self._layout.sent(self._request.POST.copy())

    def _day_form(self, data: QueryDict | None) -> forms.Form:
        form = forms.Form(data)
        if not self._evening:
            form.fields["date"] = PlayedOnField(self._request.actor.club)
        return form

    def _keep_date(self) -> None:
        self._day.initial = self._request.POST.dict()

    def _page(
        self, slips: list[SlipForm], *, checked: Collection[SlipForm] = (), status: int = 200, **more: object
    ) -> HttpResponse:
        context: dict[str, Any] = {
            "evening": self._evening,
            "number": self._number,
            "day": self._day,
            "today": "" if self._evening else written(self._request.actor.club.today()),
            "slips": [(slip, slip in checked) for slip in slips],
            "begun": [state for state in self._tables if state.is_done],
            "tables_entered": self._tables_if_all_are_entered(),
            "is_drawn": all(slip.sitting for slip in slips),
            "has_room": len(slips) < MOST_SLIPS,
            "all_columns": {
                str(slip.house): slip.columns for slip in sorted(slips, key=lambda slip: slip.in_pairs)
            }.items(),
            "offers_pairs": any(slip.in_pairs for slip in slips) or knows_pairs(self._request.actor.club),
            "house": self._layout.house,
            "houses": list(self._layout.played.values()),
            "names": self._layout.roster.members,
        }
        return render(self._request, "games/paper/round.html", context | more, status=status)


def _results_saved(count: int) -> str:
    return ngettext("%(count)s result is saved.", "%(count)s results are saved.", count) % {"count": count}
