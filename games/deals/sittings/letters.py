"""What the score sheet's script posts. It may have waited on a phone for days, so a field is never renamed."""

from datetime import date, datetime, timedelta

from django import forms
from django.utils import timezone

from clubs.access import ClubRequest
from games.deals.sittings.next_row import IN_A_ROW
from games.fields import PlayedOnField, RequestTokenField

_LONGEST_WAIT = timedelta(days=366)


class LetterForm(forms.Form):
    token = RequestTokenField()
    typed_at = forms.IntegerField(required=False, min_value=0)  # milliseconds, by the phone's clock

    def __init__(self, request: ClubRequest) -> None:
        super().__init__(request.POST)
        self.club, self._clock = request.actor.club, request.headers.get("Korttikerho-Clock", "")

    @property
    def moment(self) -> datetime:
        """When it was typed. The phone's clock may be wrong, so it tells only how long ago that was."""
        typed_at, now = self.cleaned_data["typed_at"], timezone.now()
        waited = int(self._clock[:15]) - typed_at if typed_at and self._clock.isdecimal() else 0
        return now - timedelta(milliseconds=waited) if 0 < waited / 1000 < _LONGEST_WAIT.total_seconds() else now

    @property
    def day(self) -> date:
        return self.cleaned_data.get("date") or self.club.day_of(self.moment)


class DealLetter(LetterForm):
    """Beside these it has the fields of its `way`'s outcome form."""

    deal = forms.UUIDField()  # the game's public id, which the phone chooses for a new one
    version = forms.IntegerField(required=False)  # of the result that it mends
    after = forms.UUIDField(required=False)  # the row above it on the phone
    deals_made = forms.IntegerField(min_value=0)  # and how many there were, in case that row was never stored
    dealer = forms.IntegerField(min_value=0)
    way = forms.ChoiceField(choices=[(way, way) for way in IN_A_ROW])
    seen = forms.CharField(required=False)

    def __init__(self, request: ClubRequest) -> None:
        super().__init__(request)
        self.fields["date"] = PlayedOnField(self.club)
        self.fields["date"].required = False


def faults_in(form: forms.Form) -> str:
    """In one line, each under its field's label."""
    labels = {field.name: f"{field.label}: " for field in form}
    return " ".join(f"{labels.get(name, '')}{errors[0]}" for name, errors in form.errors.items())
