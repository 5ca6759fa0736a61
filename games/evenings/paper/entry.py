"""A whole round on one screen, saved all or nothing."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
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
from games import store
from games.access.records import evening_of
from games.deals.recording import drawn_tables
from games.deals.recording.new_game import still_to_come
from games.deals.recording.twins import warn_of_twins
from games.evenings.paper.roster import Roster
from games.evenings.paper.slip import SlipForm
from games.evenings.progress import Progress
from games.fields import PlayedOnField
from games.models import Evening, Game, HouseRules, Result
from games.models.evenings import MOST_TABLES

_BLANK_SLIPS = 6
_MORE_SLIPS = 3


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
        return _RoundOfSlips(request, evening, number, None).page()
    with transaction.atomic():
        request.actor.club.lock()
        slips = _RoundOfSlips(request, evening, number, request.POST.copy())
        return slips.page(checked=False) if "more" in request.POST else slips.save()


class _RoundOfSlips:
    def __init__(self, request: ClubRequest, evening: Evening | None, number: int, data: QueryDict | None) -> None:
        self._request, self._evening, self._number = request, evening, number
        self._houses = HouseRules.of(request.actor.club)
        played = [key for key, house in self._houses.items() if house.is_played]
        self._tables = Progress(evening).round(number) if evening else []
        usual = self._tables[0].sitting.game_key if self._tables else played[0]
        self._house = self._houses[request.GET["game"] if request.GET.get("game") in played else usual]
        self._roster = Roster(request.actor.club, (own for state in self._tables for own in state.sitting.members))
        self._day = forms.Form(data)
        if not evening:
            self._day.fields["date"] = PlayedOnField(request.actor.club)
        self._slips = list(self._blank_slips() if data is None else self._sent_slips(data))

    def page(self, *, checked: bool = True) -> HttpResponse:
        context: dict[str, Any] = {
            "evening": self._evening,
            "number": self._number,
            "day": self._day,
            "slips": [(slip, checked and slip.is_bound and not slip.is_blank) for slip in self._slips],
            "begun": [state for state in self._tables if state.games and not state.open_game],
            "is_drawn": all(slip.sitting for slip in self._slips),
            "all_columns": {str(slip.house): slip.columns for slip in self._slips}.items(),
            "house": self._house,
            "houses": [house for house in self._houses.values() if house.is_played],
            "names": self._roster.members,
        }
        return render(self._request, "games/paper/round.html", context)

    def save(self) -> HttpResponse:
        filled = [slip for slip in self._slips if not slip.is_blank]
        for slip in filled:
            slip.full_clean()
        tokens = [slip.cleaned_data.get("token") for slip in filled]
        games = Game.objects.of(self._request.actor.club)
        finished = Result.objects.filter(request_token__in=tokens, game__evening__club=self._request.actor.club)
        sent_before = {own.request_token: own for own in games.filter(request_token__in=tokens)}
        sent_before |= {own.request_token: own.game for own in finished}
        filled = [slip for slip, token in zip(filled, tokens, strict=True) if token not in sent_before]
        if sent_before and not filled:
            messages.info(self._request, _("This form had been sent already, and was not saved again."))
            return redirect(next(iter(sent_before.values())).evening)
        if wrong := [str(slip.number) for slip in filled if slip.errors]:
            message = ngettext(
                "Nothing is saved yet. Mend slip %(numbers)s.",
                "Nothing is saved yet. Mend slips %(numbers)s.",
                len(wrong),
            )
            self._day.add_error(None, message % {"numbers": ", ".join(wrong)})
        elif not filled:
            self._day.add_error(None, _("Write the result of at least one table."))
        if self._evening and self._evening.is_ahead:
            self._day.add_error(None, still_to_come(self._evening))
        if not self._day.is_valid():
            return self.page()
        evening = self._evening or store.evening_on(self._request.actor.club, self._day.cleaned_data["date"])
        saved = self._save_slips(evening, filled)
        message = ngettext("%(count)s result is saved.", "%(count)s results are saved.", len(saved))
        messages.success(self._request, message % {"count": len(saved)})
        warn_of_twins(self._request, saved)
        slips_of = Counter(member for game in saved for member in game.sitting.members)
        if twice := [str(member) for member, slips in slips_of.items() if slips > 1]:
            message = _("On more than one slip: %(names)s. If that is a slip of the pen, correct the game’s players.")
            messages.warning(self._request, message % {"names": ", ".join(twice)})
        return redirect(evening)

    def _save_slips(self, evening: Evening, slips: list[SlipForm]) -> list[Game]:
        progress = Progress(evening)
        self._find_drawn_tables(evening, slips)
        rounds = (slip.sitting.round or 0 for slip in slips if slip.sitting)
        number = self._number or max([progress.round_for_loose_slips, *rounds])
        taken = {state.sitting.table for state in progress.round(number)}
        free = (table for table in count(1) if table not in taken)
        saved = [slip.save(self._request.actor, evening, number, 0 if slip.sitting else next(free)) for slip in slips]
        evening.update(round=max(evening.round, *(game.sitting.round or 0 for game in saved)))
        return saved

    def _find_drawn_tables(self, evening: Evening, slips: list[SlipForm]) -> None:
        claimed = [slip.sitting for slip in slips]
        waiting = [own for own in drawn_tables.owing_a_result(evening) if own not in claimed]
        if self._number:
            waiting = [own for own in waiting if (own.round or 0) <= max(self._number, evening.round)]
        rounds = {own.round for slip in slips if (own := slip.adopt_table_among(waiting, drawn_tables.table_of))}
        rounds = rounds or set([own.round for own in waiting if (own.round or 0) >= evening.round][:1])
        likely = [] if self._number else [own for own in waiting if own.round in rounds]
        for slip in slips:
            if table := slip.adopt_table_among(likely, drawn_tables.table_but_for_one):
                message = _("Slip %(slip)s was saved as round %(round)s, table %(table)s, although one player differs.")
                messages.info(
                    self._request, message % {"slip": slip.number, "round": table.round, "table": table.table}
                )

    def _blank_slips(self) -> Iterator[SlipForm]:
        """For the tables that still owe a result; with `again` in the address, for every table's next game."""
        again = "again" in self._request.GET
        tables = [
            state for state in self._tables if not state.is_short and (not state.games or state.open_game or again)
        ]
        for index, state in enumerate(tables):
            slip = SlipForm(self._houses[state.sitting.game_key], state.sitting, self._roster, None, f"t{index}")
            slip.initial["games_seen"] = len(state.games)
            slip.initial["finishes"] = state.open_game and state.open_game.public_id
            yield slip
        for index in range(0 if tables else _BLANK_SLIPS):
            yield SlipForm(self._house, None, self._roster, None, f"t{index}")

    def _sent_slips(self, data: QueryDict) -> Iterator[SlipForm]:
        """As the page had them, whatever has happened since. A slip whose table is gone keeps its names."""
        sittings = {str(state.sitting.public_id): state.sitting for state in self._tables}
        sent = list(zip(data.getlist("slip-game"), data.getlist("slip-sitting"), strict=False))[:MOST_TABLES]
        for index, (game_key, sitting) in enumerate(sent):
            yield SlipForm(
                self._houses.get(game_key, self._house), sittings.get(sitting), self._roster, data, f"t{index}"
            )
        for index in range(len(sent), len(sent) + _MORE_SLIPS * ("more" in data)):
            yield SlipForm(self._house, None, self._roster, None, f"t{index}")
