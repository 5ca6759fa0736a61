"""Turning fees and the yearly report on and off."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest, for_organisers
from clubs.editing import EditForm, edits
from clubs.forms import NameField, posted
from games.fees.amounts import AmountField
from games.fees.bank import AccountField
from games.models import ClubSettings


class YearSettingsForm(EditForm):
    has_yearly_fee = forms.BooleanField(label=_("Note who has paid the membership fee"), required=False)
    account = AccountField(
        label=_("The club’s account number"), help_text=_("For the reminders. You may leave it empty."), required=False
    )
    payee = NameField(label=_("The account’s owner"), help_text=_("Exactly as the bank has it."), required=False)
    has_evening_fee = forms.BooleanField(label=_("Tick a coffee or entry fee at check-in"), required=False)
    evening_cents = AmountField(
        label=_("The usual fee (€)"),
        help_text=_("An evening can have a fee of its own. Write 0 if most are free."),
        required=False,
        may_be_free=True,
    )
    shows_report = forms.BooleanField(label=_("Make a yearly report"), required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("account") and given.get("payee") == "":
            self.add_error("payee", _("Write whose account it is. The payer’s bank asks for the name."))
        if given["has_evening_fee"] and given.get("evening_cents", 0) is None:
            self.add_error("evening_cents", _("Write the sum."))


@for_organisers
@edits
def year_settings(request: ClubRequest) -> HttpResponse:
    club, before = request.actor.club, ClubSettings.of(request.actor.club)
    stored = {name: getattr(before, name) for name in YearSettingsForm.base_fields}
    if not (before.has_evening_fee or before.evening_cents):
        stored["evening_cents"] = None
    form = YearSettingsForm(posted(request), initial=stored)
    if not form.is_valid():
        return render(request, "games/fees/settings.html", {"form": form})
    chosen = form.cleaned_data | {"evening_cents": form.cleaned_data["evening_cents"] or 0}
    ClubSettings.objects.filter(club=club).update(**chosen)
    messages.success(request, _("The changes are saved."))
    if chosen["has_yearly_fee"] and not before.has_yearly_fee:
        return redirect("games:fees", club.slug)
    return redirect("games:report" if chosen["shows_report"] > before.shows_report else "games:set-up", club.slug)
