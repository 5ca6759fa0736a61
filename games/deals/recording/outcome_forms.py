"""One form for each way of writing a result down. The engine decides whether it is possible."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.access import Actor
from games import store
from games.access.records import signature
from games.fields import SeatField, SmallNumberField, refusal
from games.models import Game, Result, Way, side_name
from games.wording import say
from scoring.cardgame import Setup
from scoring.findings import ImpossibleResultError
from scoring.outcome import Ending, Outcome
from scoring.reported import Count, Question, Report, Sheet, from_order, from_ruling, from_winner, ruling_sheet

_NUMBERS = range(10_000)


class OutcomeForm(forms.Form):
    way: ClassVar[Way]
    evidence: ClassVar[str] = Result.Evidence.REPORTED
    gives_points: ClassVar[bool] = False
    asks_by_side: ClassVar[bool] = True  # a pair has one answer, under its first seat's name
    seats_template: ClassVar[str] = ""  # lays out `seat_fields`

    stopped = forms.BooleanField(label=_("The game was stopped early"), required=False)

    def __init__(self, setup: Setup, names: Sequence[str], data: Any) -> None:
        super().__init__(data)
        self.setup, self.names, self.sides = setup, names, setup.sides
        self.labels = [side_name(side) for side in self.sides.grouped(names)] if self.asks_by_side else names
        self.outcome = Outcome()
        self.was = Outcome()  # what a correction replaces
        self.add_fields()

    @classmethod
    def suits(cls, setup: Setup) -> bool:
        return True

    def add_fields(self) -> None:
        raise NotImplementedError

    def read_outcome(self, *, stopped: bool) -> Outcome:
        raise NotImplementedError

    def answers_giving(self, outcome: Outcome) -> dict[str, Any]:
        """To start a correction from: as much of the form as that outcome tells."""
        report = self.report_of(outcome)
        if not report:
            return {}
        answers = {key: SeatField.NOBODY if seat is None else seat for key, seat in report.answers.items()}
        by_seat = {f"seat-{seat}": number for seat, number in enumerate(report.numbers)}
        return {**by_seat, **answers, "stopped": outcome.ending is Ending.STOPPED}

    def report_of(self, outcome: Outcome) -> Report | None:
        return None

    def clean(self) -> None:
        if not self.errors:
            try:
                self.outcome = self.read_outcome(stopped=self.cleaned_data["stopped"])
            except ImpossibleResultError as error:
                raise refusal(error, self.labels) from error

    def seat_fields(self) -> list[forms.BoundField]:
        """Partners one after the other."""
        return [
            self[f"seat-{seat}"] for seat in self.sides.listed(range(self.sides.players)) if seat < len(self.labels)
        ]

    def question_fields(self) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, SeatField)]

    def save(self, actor: Actor, game: Game, **fields: Any) -> Result:
        entered = {"way": self.way, **{field.name: field.data for field in self}}
        return store.add_result(
            game, self.outcome, evidence=self.evidence, entered=entered, **signature(actor) | fields
        )

    def _by_seat(self) -> tuple[Any, ...]:
        return tuple(self.cleaned_data[f"seat-{seat}"] for seat in range(len(self.labels)))

    def _ask(self, questions: Sequence[Question]) -> None:
        for question in questions:
            self.fields[question.key] = SeatField(self.names, label=say(question.title), nobody=say(question.nobody))

    def _answers(self) -> dict[str, int | None]:
        return {field.name: self.cleaned_data[field.name] for field in self.question_fields()}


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
        for name in (own for own in fields if numbers[own] is None):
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
