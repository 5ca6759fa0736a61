"""Counting an evening's tin, and mending its ticks or its fee afterwards."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from clubs.access import Actor, ClubRequest, for_organisers
from clubs.editing import EditForm, edits
from clubs.forms import posted
from games.access.records import evening_of
from games.fees.amounts import AmountField
from games.fees.tin import Tin, tick, untick
from games.models import EveningFee
from games.turnout import who_came


class TinForm(EditForm):
    paid = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    fee = AmountField(label=_("This evening’s fee (€)"), help_text=_("Write 0 if it is free."), may_be_free=True)
    for_all = forms.BooleanField(label=_("Change the sum also for those who were ticked earlier"), required=False)

    not_stored = ("for_all",)

    def __init__(self, tin: Tin, data: QueryDict | None) -> None:
        self._tin, evening = tin, tin.evening
        self._everyone = {str(member.public_id): member for member in evening.club.members.all()}
        super().__init__(data, initial={"paid": tin.ticked_among(self._everyone.values()), "fee": tin.fee})
        self.fields["paid"].choices = [(key, key) for key in self._everyone]  # type: ignore[attr-defined]
        here = {member for _evening, member in who_came([evening])}
        here.update(evening.attendances.filter(has_left=False).values_list("member", flat=True))
        concerned = here | {payment.member_id for payment in (*tin.takings.in_force, *tin.takings.undone)}
        self.people = [
            (key, member, member.pk in here) for key, member in self._everyone.items() if member.pk in concerned
        ]

    def clean(self) -> None:
        if self.cleaned_data.get("fee") == 0 and set(self.cleaned_data.get("paid", ())) - set(self.initial["paid"]):
            self.add_error("fee", _("This evening is free. Write its fee before you tick anyone."))

    def save(self, actor: Actor) -> None:
        tin, fee = self._tin, self.cleaned_data["fee"]
        paid = {self._everyone[key] for key in self.cleaned_data["paid"]}
        repriced = {
            payment.member for payment in tin.takings.in_force if self.cleaned_data["for_all"] and payment.cents != fee
        }
        if fee != tin.fee:
            EveningFee.objects.update_or_create(evening=tin.evening, defaults={"cents": fee})
        untick(actor, tin.evening, (tin.takings.settled - paid) | repriced)
        if fee:
            tick(actor, tin.evening, paid, fee)


@for_organisers
@edits
def tin_page(request: ClubRequest, public_id: UUID) -> HttpResponse:
    evening = evening_of(request.actor, public_id)
    if not (tin := Tin.of(evening)):
        return redirect("games:year-settings", request.actor.club.slug)
    form = TinForm(tin, posted(request))
    if not form.is_valid():
        return render(request, "games/fees/tin_page.html", {"evening": evening, "tin": tin, "form": form})
    form.save(request.actor)
    messages.success(request, _("The changes are saved."))
    return redirect(request.path)
