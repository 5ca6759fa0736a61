"""A year's fee, and marking who has paid it."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from clubs.editing import EditForm
from clubs.models import Member
from games.fees.amounts import AmountField
from games.fields import DayField, PlayedOnField
from games.models import YearlyFee


class YearlyFeeForm(EditForm):
    cents = AmountField(label=_("The membership fee (€)"))

    def __init__(self, fee: YearlyFee, data: QueryDict | None) -> None:
        self._fee = fee
        super().__init__(data, initial={"cents": fee.cents, "due_on": fee.due_on})
        self.fields["due_on"] = DayField(
            fee.club, label=_("Due date"), help_text=_("For the reminders. You may leave it empty."), required=False
        )

    def save(self) -> None:
        YearlyFee.objects.update_or_create(club=self._fee.club, year=self._fee.year, defaults=self.cleaned_data)


class MarkForm(forms.Form):
    """It only adds, and nothing for someone who is marked already, so it may be sent twice or late."""

    def __init__(self, fee: YearlyFee, data: QueryDict | None, ticked: list[str]) -> None:
        super().__init__(data, initial={"member": ticked})
        self.everyone = {str(member.public_id): member for member in fee.club.members.registered()}
        self.fields["member"] = forms.MultipleChoiceField(
            choices=[(key, key) for key in self.everyone],
            label=_("Still to pay"),
            error_messages={
                "required": _("Tick at least one name."),
                "invalid_choice": _("Someone you ticked is no longer in the register. Check the ticks and save again."),
            },
        )
        self.fields["day"] = PlayedOnField(fee.club, fee.club.calendar_date())
        self.fields["day"].label = _("Day of payment")
        self._excuses = bool(data and "excuse" in data)
        self.fields["cents"] = AmountField(
            label=_("Sum (€)"), initial=fee.cents, required=not self._excuses, may_be_free=self._excuses
        )

    @property
    def members(self) -> list[Member]:
        return [member for key, member in self.everyone.items() if key in self.cleaned_data["member"]]

    @property
    def cents(self) -> int:
        return 0 if self._excuses else int(self.cleaned_data["cents"])
