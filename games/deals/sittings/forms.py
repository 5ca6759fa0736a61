from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest
from clubs.files.dates import written
from games import store
from games.deals.recording.new_game import NewGameForm, still_to_come
from games.deals.recording.ways import CardsForm, NumbersForm
from games.deals.sittings.sheet import MOVES, ScoreSheet
from games.fields import RequestTokenField, SeatField
from games.models import Evening, HouseRules, Sitting, Way
from games.tokens import TokenForm
from scoring.cardgame import Setup

ON_THE_SHEET = "sheet"


class DealForm(forms.Form):
    """Who deals next, and how that deal is entered. The way is the button that was pressed."""

    token = RequestTokenField()
    deals_made = forms.IntegerField(widget=forms.HiddenInput, initial=0)  # as this page saw it
    way = forms.ChoiceField(
        choices=[(MOVES, MOVES), (ON_THE_SHEET, ON_THE_SHEET), *Way.choices], widget=forms.HiddenInput
    )

    def __init__(self, setup: Setup, names: Sequence[str], usual_way: str, data: Any, **initial: int) -> None:
        super().__init__(data, initial={"dealer": len(names) - 1, **initial})
        self.fields["dealer"] = SeatField(names, label=_("Who deals?"))
        self.setup, self.names, self.usual_way = setup, names, usual_way
        self.can_count = CardsForm.suits(setup)


class NewSittingForm(DealForm, TokenForm[Sitting]):
    def __init__(self, house: HouseRules, setup: Setup, names: Sequence[str], data: Any, target: str) -> None:
        super().__init__(setup, names, house.way, data)
        self._club_id = house.club_id
        targets = setup.game.match_targets if NumbersForm.suits(setup) else ()
        self.fields["target"] = forms.TypedChoiceField(
            label=_("How long do you play?"),
            choices=[
                (0, _("As many deals as we like")),
                *((target, _("A match to %(target)s") % {"target": target}) for target in targets),
            ],
            coerce=int,
            initial=target if target in map(str, targets) else 0,
            widget=forms.RadioSelect,
        )

    def made_by(self, token: UUID) -> Sitting | None:
        return Sitting.objects.filter(evening__club=self._club_id, request_token=token).first()

    def contents(self, request: ClubRequest) -> object:
        """Coming Back to choose another dealer or way goes on at the same table."""
        query = {name: values for name, values in request.GET.lists() if name not in ("form", "date", "target")}
        return query, self["target"].data


class DealDetailsForm(NewGameForm):
    """Figures are entered by seat, so they are saved only if the same people still sit there."""

    seated = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, sheet: ScoreSheet, evening: Evening | None, data: Any) -> None:
        """It asks for the date, unless the deal is known to be that `evening`'s."""
        super().__init__(sheet.sitting.evening.club, None if data is None else data.copy(), sheet.likely_day)
        self._sitting, self._evening = sheet.sitting, evening
        self.initial["seated"] = " ".join(member.public_id.hex[:8] for member in sheet.sitting.members)
        if sheet.sitting.sides.in_pairs:
            self.initial["seated"] += " in pairs"
        if evening:
            del self.fields["date"]
        elif (day := sheet.last_day) and day != self.club.today():
            self.fields["date"].help_text = _("The previous deal was played on %(day)s.") % {"day": written(day)}

    def evening(self) -> Evening:
        return self._evening or store.evening_for_next_deal(self._sitting, self.cleaned_data["date"])

    def clean(self) -> None:
        if self._evening and self._evening.is_ahead:
            raise forms.ValidationError(still_to_come(self._evening))
        if self.cleaned_data["seated"] not in ("", self.initial["seated"]):
            self.data["seated"] = self.initial["seated"]  # type: ignore[index]
            raise forms.ValidationError(_("The players at this table have changed. Check the names, and save again."))
