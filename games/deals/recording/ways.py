"""One form for each way of writing a result down."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _

from games.deals.recording.outcome_form import OutcomeForm
from games.fields import SeatField, SmallNumberField
from games.models import Result, Way
from scoring.cardgame import Setup
from scoring.outcome import Outcome
from scoring.reported import Count, Report, Sheet, from_order, from_ruling, from_winner, ruling_sheet

_NUMBERS = range(10_000)


class WinnerForm(OutcomeForm):
    way = Way.WINNER

    def add_fields(self) -> None:
        self.fields["winner"] = SeatField(self.labels, label=_("Who won?"))

    def report_of(self, outcome: Outcome) -> Report | None:
        return Report((), {"winner": outcome.winners[0]}) if outcome.winners else None

    def read_outcome(self, *, stopped: bool) -> Outcome:
        return self.sides.for_each_seat(from_winner(self.cleaned_data["winner"], stopped=stopped))


class OrderForm(OutcomeForm):
    way = Way.ORDER
    seats_template = "games/outcome/order.html"

    def add_fields(self) -> None:
        places = [(place, f"{place}.") for place in range(1, len(self.labels) + 1)]
        for seat, name in enumerate(self.labels):
            self.fields[f"seat-{seat}"] = forms.TypedChoiceField(
                label=name,
                choices=places,
                coerce=int,
                widget=forms.RadioSelect({"class": "compact"}),
                error_messages=dict.fromkeys(
                    ("required", "invalid_choice"), _("Give a place from 1 to %(last)s.") % {"last": len(places)}
                ),
            )

    def report_of(self, outcome: Outcome) -> Report | None:
        return Report(outcome.places) if outcome.places else None

    def read_outcome(self, *, stopped: bool) -> Outcome:
        # Without numbers to be equal on, players go out one at a time.
        ordered = from_order(self._by_seat(), stopped=stopped, allow_ties=NumbersForm.suits(self.setup))
        return self.sides.for_each_seat(ordered)


class NumbersForm(OutcomeForm):
    way = Way.NUMBERS
    seats_template = "games/outcome/numbers.html"
    gives_points = True
    asks_by_side = False

    @classmethod
    def suits(cls, setup: Setup) -> bool:
        return setup.game.sheet(setup) is not None

    def add_fields(self) -> None:
        self.sheet = self.sheet_to_fill()
        for seat, name in enumerate(self.labels):
            self.fields[f"seat-{seat}"] = SmallNumberField(name, _NUMBERS, required=False)
        self._ask(self.sheet.questions if self.sheet else ())

    def clean(self) -> None:
        fields = [f"seat-{seat}" for seat in range(len(self.labels))]
        numbers = {name: self.cleaned_data.get(name, "unreadable") for name in fields}
        out = [side for side in self.sides.grouped(fields) if not any(numbers[name] for name in side)]
        # On paper the winner's place is often left empty.
        winners = out[0] if len(out) == 1 and not self.cleaned_data["stopped"] else ()
        for name in (field for field in fields if numbers[field] is None):
            if name in winners:
                self.cleaned_data[name] = 0
            else:
                self.add_error(name, _("Write a number. The winner has 0."))
        super().clean()

    def sheet_to_fill(self) -> Sheet | None:
        return self.setup.game.sheet(self.setup)

    def report_of(self, outcome: Outcome) -> Report | None:
        return self.setup.game.report_of(self.setup, outcome)

    def read_outcome(self, *, stopped: bool) -> Outcome:
        return self.setup.game.score_report(self.setup, Report(self._by_seat(), self._answers(), stopped))


class RulingForm(NumbersForm):
    way = Way.RULING
    asks_by_side = True

    def sheet_to_fill(self) -> Sheet:
        return ruling_sheet(self.setup.game.score_name)

    def report_of(self, outcome: Outcome) -> Report | None:
        return Report(outcome.scores) if outcome.scores else None

    def read_outcome(self, *, stopped: bool) -> Outcome:
        ruled = from_ruling(self._by_seat(), low_score_wins=self.setup.game.low_score_wins, stopped=stopped)
        ruled = self.sides.for_each_seat(ruled)
        return replace(ruled, left=self.was.left, pantti=self.was.pantti)  # a ruling changes points, not cards


class CardsForm(OutcomeForm):
    way = Way.CARDS
    evidence = Result.Evidence.COUNTED
    seats_template = "games/outcome/cards.html"
    gives_points = True
    asks_by_side = False

    @classmethod
    def suits(cls, setup: Setup) -> bool:
        return setup.game.count_sheet(setup) is not None

    def add_fields(self) -> None:
        if sheet := self.setup.game.count_sheet(self.setup):
            self.groups = sheet.groups
            cards = [(face.code, face.code) for group in sheet.groups for face in group]
            for seat, name in enumerate(self.names):
                self.fields[f"seat-{seat}"] = forms.MultipleChoiceField(label=name, choices=cards, required=False)
            self._ask(sheet.questions)

    def read_outcome(self, *, stopped: bool) -> Outcome:
        return self.setup.game.score_count(self.setup, Count(self._by_seat(), self._answers(), stopped))


FORMS = {form.way: form for form in (NumbersForm, CardsForm, OrderForm, WinnerForm, RulingForm)}


def ways_for(setup: Setup) -> list[Way]:
    return [way for way, form in FORMS.items() if way is not Way.RULING and form.suits(setup)]
