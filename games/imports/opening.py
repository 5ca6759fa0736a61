"""Opening balances: each player's figures so far, for a club that switches mid-season with only totals."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import Actor, ClubRequest, for_organisers
from clubs.editing import EditForm
from clubs.files.errors import UnreadableFileError
from clubs.forms import posted
from clubs.look_alikes import name_key
from clubs.models import Member
from games.fields import SmallNumberField
from games.imports.matching import match_names
from games.imports.pasted_totals import read_totals
from games.imports.reading.columns import Column
from games.leagues.competition import Competition
from games.leagues.pages.views import in_competition, of_players
from games.models import Adjustment
from games.wording import say

_ALLOWED = range(1_000_000)


class PlayerRow(NamedTuple):
    member: Member
    fields: Sequence[forms.BoundField]


class OpeningForm(EditForm):
    def __init__(self, competition: Competition, data: Any) -> None:
        super().__init__(data)
        self._competition = competition
        # After a merge, or if seasons were made longer, a player may have two. The later is left as it is.
        self._stored = {
            adjustment.member_id: adjustment
            for adjustment in reversed(competition.adjustments)
            if adjustment.is_opening
        }
        shown = {"games", "wins", *(metric.total for metric in competition.ranking)}
        shown |= {
            name
            for opening in self._stored.values()
            for name in Adjustment.FIGURES
            if getattr(opening, name) is not None
        }
        headings = {metric.total: say(metric.heading) for metric in competition.metrics.values() if not metric.is_mean}
        headings["cards_left"] = _("Cards left in all")
        self.headings = {name: headings[name] for name in Adjustment.FIGURES if name in shown}
        typed = {name.partition("-")[2] for name, value in (data or {}).items() if value}
        # Those who have left, and championship visitors, are listed only if they have figures.
        playing = set(competition.league.club.members.playing())
        self.members = [
            member
            for member in competition.league.club.members.all()
            if member in playing or member.pk in self._stored or str(member.public_id) in typed
        ]
        blank = {name: SmallNumberField(heading, _ALLOWED, required=False) for name, heading in self.headings.items()}
        for member, name in product(self.members, self.headings):
            self.fields[_field_name(member, name)] = blank[name]
            self.initial[_field_name(member, name)] = getattr(self._stored.get(member.pk), name, None)

    def rows(self) -> list[PlayerRow]:
        return [
            PlayerRow(member, [self[_field_name(member, name)] for name in self.headings]) for member in self.members
        ]

    def clean(self) -> None:
        needs_games = any(metric.is_mean for metric in self._competition.ranking)
        for member, figures in self._figures():
            games = _field_name(member, "games")
            if figures["games"] is None and needs_games and games not in self.errors:
                self.add_error(games, _("An average needs the number of games too."))
            elif figures["games"] is not None and (figures["wins"] or 0) > figures["games"]:
                self.add_error(_field_name(member, "wins"), _("There are more wins than games."))

    def save(self, actor: Actor) -> None:
        league, figures = self._competition.league.stored(), dict(self._figures())
        first_day, last_day = self._competition.period.first, self._competition.period.last
        # Read again, now that nobody else is writing: the form may have been sent twice.
        openings = league.adjustments.filter(is_opening=True, date__range=(first_day, last_day)).reverse()
        stored_now = {opening.member_id: opening for opening in openings}
        for member in self.members:
            stored, was = stored_now.get(member.pk), self._stored.get(member.pk)
            if figures.get(member) == (was and {name: getattr(was, name) for name in self.headings}):
                continue
            if member in figures:
                balance = stored or Adjustment(league=league, member=member, date=first_day, is_opening=True)
                for name, value in {**figures[member], "author": actor.author}.items():
                    setattr(balance, name, value)
                balance.save()
            elif stored:
                stored.delete()

    def _figures(self) -> list[tuple[Member, dict[str, int | None]]]:
        """A blank is unknown; but where others have wins, it is none."""
        rows = {
            member: {name: self.cleaned_data.get(_field_name(member, name)) for name in self.headings}
            for member in self.members
        }
        filled = {member: row for member, row in rows.items() if any(row.values())}
        has_wins = any(row["wins"] is not None for row in filled.values())
        return [(member, row | {"wins": row["wins"] or 0} if has_wins else row) for member, row in filled.items()]


def _field_name(member: Member, figure: str) -> str:
    return f"{figure}-{member.public_id}"


@for_organisers
@in_competition
@of_players
def opening_balances(request: ClubRequest, competition: Competition) -> HttpResponse:
    if not competition.period.is_season:
        raise Http404
    form, pasted = OpeningForm(competition, posted(request)), request.POST.get("text", "")
    context: dict[str, Any] = {"competition": competition, "pasted": pasted}
    if "add-strangers" in request.POST or "paste" in request.POST or pasted.strip():
        data = request.POST.copy()
        context |= _fill_in(request, data, pasted, form.headings)
        form = OpeningForm(competition, data)
    elif form.is_valid():
        with transaction.atomic():
            request.actor.club.lock()
            form.save(request.actor)
        messages.success(request, _("The opening balances are saved."))
        return redirect(competition.address())
    return render(request, "games/imports/opening.html", {**context, "form": form})


def _fill_in(request: ClubRequest, data: QueryDict, pasted: str, figures: Mapping[str, str]) -> dict[str, object]:
    """Puts pasted rows into the form's fields, to be looked over before anything is saved."""
    try:
        totals, problems = read_totals(pasted, [Column(name) for name in figures])
    except UnreadableFileError as error:
        return {"problems": [error]}
    matches = match_names(request.actor.club, [list(totals)])
    strangers = []
    for name, member_totals in totals.items():
        match = matches[name_key(name)]
        member = match.member
        if not match.same and "add-strangers" in request.POST:
            member = Member.add(request.actor.club, name)
        if member:
            for column, figure in member_totals.items():
                data[_field_name(member, column)] = "" if figure is None else str(figure)
        else:
            strangers.append(match)
    is_whole = not strangers and not problems
    return {"filled": len(totals) - len(strangers), "problems": problems, "strangers": strangers} | (
        {"pasted": ""} if is_whole else {}
    )
