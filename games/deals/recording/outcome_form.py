"""What every form for a game's outcome shares. The engine decides whether the outcome is possible."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.access import Actor
from games import store
from games.access.records import signature
from games.fields import SeatField, refusal
from games.models import Game, Result, Way, side_name
from games.wording import say
from scoring.cardgame import Setup
from scoring.findings import ImpossibleResultError
from scoring.outcome import Ending, Outcome
from scoring.reported import Question, Report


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
