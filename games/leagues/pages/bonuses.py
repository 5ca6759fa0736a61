"""Bonuses and penalties, each with its reason."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.access import Actor, ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import MemberField, posted
from clubs.long_lists import among
from clubs.models import Member
from games.fields import DayField, SmallNumberField
from games.leagues.competition import Competition
from games.leagues.explaining import figures_of, limit_sentence
from games.leagues.pages.views import in_competition, of_players
from games.leagues.table import LeagueTable
from games.models import LONGEST_REASON, Adjustment
from games.tokens import TokenForm
from games.wording import say

_ADJUSTABLE = {"wins": "wins", "points": "points", "place_points": "place-points"}  # a total, and its metric


class BonusForm(TokenForm[Adjustment]):
    def __init__(self, competition: Competition, data: Any) -> None:
        super().__init__(data)
        self._competition = competition
        club, period = competition.league.club, competition.period
        totals = [metric.total for metric in competition.ranking if metric.total in _ADJUSTABLE]
        self.metrics = {total: competition.metrics[_ADJUSTABLE[total]] for total in totals}
        outsiders = club.members.filter(status=Member.Status.VISITOR).exclude(pk__in=among(competition.people))
        self.fields["member"] = MemberField(club.members.exclude(pk__in=outsiders), label=_("Player"))
        self.fields["kind"] = forms.ChoiceField(
            label=_("Which is it?"),
            choices=[("bonus", _("A bonus: it helps the player")), ("penalty", _("A penalty: it costs the player"))],
            widget=forms.RadioSelect({"class": "stacked"}),
            error_messages={"required": _("Answer this too.")},
        )
        self.fields["total"] = forms.ChoiceField(
            label=_("Which figure changes?"),
            choices=[(total, say(metric.heading)) for total, metric in self.metrics.items()],
            widget=forms.RadioSelect,
            initial="points" if "points" in self.metrics else next(iter(self.metrics), None),
        )
        self.fields["amount"] = SmallNumberField(_("By how much?"), range(1, 10_000))
        self.fields["reason"] = forms.CharField(
            label=_("Reason"),
            help_text=_("It shows with the player’s figures."),
            max_length=LONGEST_REASON,
            error_messages={"required": _("Write the reason in a few words.")},
        )
        today = min(max(club.today(), period.first), period.last)
        self.fields["date"] = DayField(club, label=_("Date"), initial=today, looks_ahead=False)

    def clean_date(self) -> object:
        if self.cleaned_data["date"] not in (period := self._competition.period):
            raise forms.ValidationError(_("That day is outside this table: %(period)s.") % {"period": period})
        return self.cleaned_data["date"]

    def made_by(self, token: UUID) -> Adjustment | None:
        return Adjustment.objects.filter(league__club=self._competition.league.club, request_token=token).first()

    def save(self, actor: Actor) -> None:
        given = self.cleaned_data
        adds = (given["kind"] == "bonus") != self.metrics[given["total"]].less_is_better
        fields = {name: given[name] for name in ("member", "date", "reason")}
        fields |= {given["total"]: given["amount"] if adds else -given["amount"], "author": actor.author}
        Adjustment.objects.create(league=self._competition.league.stored(), request_token=given["token"], **fields)


@for_organisers
@in_competition
@of_players
@edits
def bonuses(request: ClubRequest, competition: Competition) -> HttpResponse:
    entries = [adjustment for adjustment in competition.adjustments if adjustment.is_bonus_or_penalty]
    form = BonusForm(competition, posted(request))
    if "remove" in request.POST:
        Adjustment.objects.filter(
            pk__in=[adjustment.pk for adjustment in entries if str(adjustment.public_id) == request.POST["remove"]]
        ).delete()
        messages.success(request, gettext("The entry is removed."))
    elif form.is_bound and _save_once(request, form):
        messages.success(request, gettext("The entry is saved, and counts in the table."))
    else:
        listed = [
            (competition.everyone[adjustment.member_id], adjustment, figures_of(adjustment, competition))
            for adjustment in entries
        ]
        context = {"competition": competition, "form": form, "entries": listed, "limits": _limits_reached(competition)}
        return render(request, "games/leagues/bonuses.html", context)
    return redirect(competition.address("bonuses"))


def _limits_reached(competition: Competition) -> list[str]:
    table = LeagueTable(competition)
    return [
        f"{row.member}, {column.heading.lower()}: {sentence}"
        for row in table.rows
        for column in table.deciding
        if (sentence := limit_sentence(column, row.totals))
    ]


def _save_once(request: ClubRequest, form: BonusForm) -> bool:
    if form.already_made(request):
        return True
    if form.is_valid():
        form.save(request.actor)
    return form.is_valid()
