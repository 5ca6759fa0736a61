import re
from datetime import date, time, timedelta
from typing import Any
from uuid import uuid4

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from clubs.editing import EditForm
from clubs.files.dates import written
from clubs.forms import NameField
from clubs.models import Club
from games.fields import DayField, PlayedOnField
from games.models import Evening

_LONGEST_SERIES = timedelta(days=370)
_EVENING_BEGINS, _NIGHT_ENDS = time(16), time(5)
_DETAILS = ("starts_at", "ends_at", "place", "kind")


class TimeOfDayField(forms.Field):
    """13, 13.30 or 13:30."""

    widget = forms.TextInput({"class": "number", "inputmode": "decimal", "autocomplete": "off"})

    def prepare_value(self, value: Any) -> Any:
        return f"{value.hour}.{value.minute:02}" if isinstance(value, time) else value

    def to_python(self, value: Any) -> time | None:
        if not (text := (value or "").strip()):
            return None
        if clock := re.fullmatch(r"(?:klo\.? ?)?([01]?[0-9]|2[0-3])(?:[.:,]?([0-5][0-9]))?", text):
            return time(int(clock[1]), int(clock[2] or 0))
        raise forms.ValidationError(_("Write the time like 13 or 13.30."))


class EveningForm(forms.Form):
    field_order = ["date", *_DETAILS]

    starts_at = TimeOfDayField(label=_("Begins at"), required=False)
    ends_at = TimeOfDayField(label=_("Ends at"), required=False)
    place = NameField(label=_("Where"), required=False)
    kind = forms.ChoiceField(
        label=_("What kind?"),
        help_text=_("Unless the league’s settings say otherwise, only club evenings count in it."),
        choices=Evening.Kind,
        initial=Evening.Kind.LEAGUE,
        widget=forms.RadioSelect,
    )

    def __init__(self, club: Club, data: Any, like: Evening | None) -> None:
        super().__init__(data, initial={name: getattr(like, name) for name in _DETAILS} if like else {})
        self.club = club
        self.fields["date"] = DayField(club, label=_("Date"), help_text=_("Day.month.year"))
        self.order_fields(self.field_order)

    def clean_ends_at(self) -> time | None:
        start: time | None = self.cleaned_data.get("starts_at")
        end: time | None = self.cleaned_data["ends_at"]
        if start is not None and end is not None and end <= start and not end <= _NIGHT_ENDS < _EVENING_BEGINS <= start:
            raise forms.ValidationError(_("It would end before it begins. Use the 24-hour clock, such as 16.30."))
        return end

    def details(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in _DETAILS}

    def _of_its_kind(self, day: date) -> QuerySet[Evening]:
        return Evening.objects.in_calendar(self.club).filter(date=day, kind=self.cleaned_data["kind"])

    def _same_meeting(self, day: date) -> QuerySet[Evening]:
        """Two of one kind on one day are told apart only by both having a time."""
        alike, start = self._of_its_kind(day).exclude(status=Evening.Status.CANCELLED), self.cleaned_data["starts_at"]
        return alike if start is None else alike.filter(Q(starts_at=None) | Q(starts_at=start))


class NewEveningForm(EveningForm):
    field_order = ["date", "until", *_DETAILS]

    def __init__(self, club: Club, data: Any, like: Evening | None) -> None:
        super().__init__(club, data, like)
        self.fields["until"] = DayField(
            club, label=_("Every week until"), help_text=_("Leave it empty for a single evening."), required=False
        )
        self.order_fields(self.field_order)

    def clean(self) -> None:
        first, until = self.cleaned_data.get("date"), self.cleaned_data.get("until")
        if first and until and not first <= until <= first + _LONGEST_SERIES:
            self.add_error("until", _("The last day must come after the first, and within a year of it."))

    def save(self) -> tuple[list[date], list[date]]:
        """The days that got an evening, and those that had one."""
        first, until = self.cleaned_data["date"], self.cleaned_data["until"]
        added, had, series = list[date](), list[date](), uuid4()
        for week in range(((until or first) - first).days // 7 + 1):
            day = first + timedelta(weeks=week)
            # A series is a club's one meeting of those days, whatever the hour, and revives none that was cancelled.
            if (self._of_its_kind(day) if until else self._same_meeting(day)).exists():
                had.append(day)
                continue
            fields = {"status": Evening.Status.PLANNED, "series": series, **self.details()}
            if not Evening.objects.filter(club=self.club, date=day).vacated().update(**fields):
                Evening.objects.create(club=self.club, date=day, **fields)
            added.append(day)
        return added, had


class ChangeEveningForm(EveningForm, EditForm):
    not_stored = ("later_too",)

    later_too = forms.BooleanField(label=_("Also for the later weeks"), required=False)

    def __init__(self, evening: Evening, data: Any) -> None:
        super().__init__(evening.club, data, evening)
        self._evening = evening
        self.initial["date"] = evening.date
        if evening.games.exists():
            self.fields["date"] = PlayedOnField(evening.club)
        self._later = evening.later_weeks()
        if not self._later:
            del self.fields["later_too"]

    def chosen(self) -> list[Evening]:
        return [self._evening, *(self._later if self.data.get("later_too") else [])]

    def clean(self) -> None:
        # One with games was held, and must be able to get its true date.
        if self.errors or not self._moved_by() or not self._evening.is_empty:
            return
        moving = [evening.pk for evening in self.chosen()]
        for day in (evening.date + self._moved_by() for evening in self.chosen()):
            if self._same_meeting(day).exclude(pk__in=moving).exists():
                message = _("%(day)s has an evening like this already. If there are two, give each its own time.")
                self.add_error("date", message % {"day": written(day)})
                return

    def save(self) -> None:
        moved_by = self._moved_by()
        for evening in self.chosen():
            evening.update(date=evening.date + moved_by, **self.details())
            if evening.is_ahead and evening.status != Evening.Status.CANCELLED:
                evening.update(status=Evening.Status.PLANNED)

    def _moved_by(self) -> timedelta:
        day: date = self.cleaned_data["date"]
        return day - self._evening.date
