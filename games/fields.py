"""Form fields that the game pages share."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.files.dates import typed_day, written
from clubs.models import Club, Member
from games.wording import tell
from scoring.findings import ScoringError

EARLIEST_YEAR = 1950
_YEARS = range(EARLIEST_YEAR, 3000)


class DayField(forms.Field):
    """Typed the Finnish way in both languages: a browser's own date field follows its locale, not ours."""

    widget = forms.TextInput({"class": "date", "autocomplete": "off", "inputmode": "decimal"})

    def __init__(self, club: Club, *, looks_ahead: bool = True, **options: Any) -> None:
        super().__init__(**options)
        self.today, self.looks_ahead = club.calendar_date(), looks_ahead

    def prepare_value(self, value: Any) -> Any:
        return written(value) if isinstance(value, date) else value

    def to_python(self, value: Any) -> date | None:
        if not self.required and not (value or "").strip():
            return None
        day = typed_day(value or "", self.today, ahead=self.looks_ahead)
        if not day or day.year not in _YEARS:
            raise forms.ValidationError(_("There is no such day. Write it as day.month.year, such as 24.9.2026."))
        return day


class PlayedOnField(DayField):
    def __init__(self, club: Club, initial: date | None = None) -> None:
        super().__init__(club, label=_("Played on"), initial=initial or club.today(), looks_ahead=False)

    def validate(self, value: date | None) -> None:
        if value and value > self.today:
            raise forms.ValidationError(_("That day is still to come. Check the date."))


class SmallNumberField(forms.IntegerField):
    """Typed as text: a browser's number field changes under a scroll wheel, and hides what it cannot read."""

    widget = forms.TextInput({"inputmode": "numeric", "class": "number", "autocomplete": "off"})

    def __init__(self, label: Any, allowed: range, **options: Any) -> None:
        message = _("Write a whole number from %(least)s to %(most)s.") % {"least": allowed[0], "most": allowed[-1]}
        errors = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(label=label, min_value=allowed[0], max_value=allowed[-1], error_messages=errors, **options)


class RequestTokenField(forms.UUIDField):
    """Names one filling-in of a form, so that sending it twice does its work once."""

    def __init__(self) -> None:
        super().__init__(initial=uuid4, widget=forms.HiddenInput)


class RevisionForm(forms.Form):
    """A change to a game names the revision it saw, so that a stale one is told and never applied."""

    revision = forms.IntegerField(widget=forms.HiddenInput)
    token = RequestTokenField()


class SeatField(forms.TypedChoiceField):
    """One of the players, or None if there is a `nobody` to choose."""

    NOBODY = "nobody"

    def __init__(self, names: Sequence[str], *, nobody: str = "", **options: Any) -> None:
        choices: Iterable[tuple[object, str]] = [*enumerate(names), *([(self.NOBODY, nobody)] if nobody else [])]
        super().__init__(
            choices=choices,
            coerce=lambda value: None if value == self.NOBODY else int(value),
            widget=forms.RadioSelect,
            error_messages={"required": _("Answer this too.")},
            **options,
        )


class DatesForm(forms.Form):
    """From one day to another. The last may be left open."""

    def __init__(self, club: Club, data: Any, *, needs_first: bool) -> None:
        super().__init__(data)
        self.fields["first"] = DayField(club, label=_("First day"), looks_ahead=False, required=needs_first)
        self.fields["last"] = DayField(club, label=_("Last day"), looks_ahead=False, required=False)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and last < first:
            self.add_error("last", _("The last day is before the first."))


def refuse_repeats(form: forms.Form, players: int) -> None:
    """For a form whose `seat-N` fields each give a member."""
    chosen = [form.cleaned_data.get(f"seat-{seat}") for seat in range(players)]
    for seat, member in enumerate(chosen):
        if isinstance(member, Member) and member in chosen[:seat]:
            message = _("%(name)s is chosen twice. Each player must be a different person.")
            form.add_error(f"seat-{seat}", message % {"name": member})


def refusal(error: ScoringError, names: Sequence[str] = ()) -> forms.ValidationError:
    return forms.ValidationError(tell(error.finding, names), code=error.finding.code)
